#pragma once

#include <memory>

#include "explaining/graded_submission.hpp"
#include "explaining/slips/change.hpp"

namespace judge::explaining {

/// A submission with some slips taken out of its source or its build.
struct Variant {
  const toolchain::Language* language = nullptr;
  std::vector<Mend> mends;
  Strings headers;
  /// Another standard's name and flags.
  std::pair<std::string, Strings> standard;
  bool is_muted = false;

  Changes changes(const GradedSubmission& graded) const;
  /// Each of those that have one mend, header or the like less.
  std::vector<Variant> simpler() const;
};

struct BuiltVariant {
  /// `build` points to it.
  std::shared_ptr<const toolchain::Language> row;
  toolchain::Build build;

  explicit operator bool() const { return build.executable.has_value(); }
  const toolchain::Executable& program() const { return build.executable.value(); }
};

BuiltVariant build_variant(const GradedSubmission& graded, const Variant& variant);

/// For a source that does not build, a variant that does: without its habits, with the headers
/// that it lacks, in the language that it is really in, or under another standard.
std::optional<Variant> variant_that_builds(const GradedSubmission& graded);

}  // namespace judge::explaining
