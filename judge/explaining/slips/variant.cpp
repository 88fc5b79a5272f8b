#include "explaining/slips/variant.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "explaining/words.hpp"
#include "grading/own_names.hpp"

namespace judge::explaining {
namespace {

constexpr std::size_t most_headers = 6;

/// The headers that the source lacks and the compiler mentions, or mentions a name of.
Strings suspected_headers(const Source& source, const toolchain::Language& language,
                          std::string_view messages) {
  const std::vector<std::string_view> said = identifiers_in(messages);
  Strings suspects;
  for (const auto& [header, names] : language.headers) {
    const std::string spelt = fmt::format("<{}>", header);
    const auto includes_it = [&](const SourceFile& file) { return contains(file.bytes, spelt); };
    if (std::ranges::any_of(source.files, includes_it)) continue;
    if (contains(messages, spelt) || std::ranges::find_first_of(said, names) != said.end()) {
      suspects.push_back(header);
    }
  }
  if (suspects.size() > most_headers) suspects.resize(most_headers);
  return suspects;
}

/// A missing header hides every later error, so each build's messages lead to the next guess.
std::optional<Variant> mend_until_it_builds(const GradedSubmission& graded, Variant variant,
                                            std::string messages) {
  const auto builds = [&] {
    const BuiltVariant built = build_variant(graded, variant);
    messages = built.build.messages;
    return static_cast<bool>(built);
  };
  std::string all_messages = messages;
  variant.mends = find_habits(graded.source, *variant.language, all_messages);
  if (!variant.mends.empty() || variant.language != &graded.language()) {
    const bool is_built = builds();
    std::vector<Mend> more =
        find_habits(graded.source, *variant.language, all_messages += messages);
    const bool has_more = more.size() > variant.mends.size();
    variant.mends = std::move(more);
    if (has_more ? builds() : is_built) return variant;
  }
  variant.headers = suspected_headers(graded.source, *variant.language, messages);
  if (!variant.headers.empty() && builds()) return variant;
  // What looked like a habit may be the student's own function.
  if (variant.mends.empty()) return std::nullopt;
  variant.mends.clear();
  variant.headers = suspected_headers(graded.source, *variant.language, all_messages);
  if (!variant.headers.empty() && builds()) return variant;
  return std::nullopt;
}

}  // namespace

Changes Variant::changes(const GradedSubmission& graded) const {
  Changes all;
  if (language != &graded.language()) {
    const std::string name =
        fs::path(graded.source.files[0].name).replace_extension(language->endings[0]);
    all.push_back({fmt::format("name the file `{}`, as it is {} and not {}", one_line(name),
                               language->name, graded.language().name)});
  }
  for (const Mend& mend : mends) all.push_back(mend.change);
  std::ranges::stable_sort(all, {}, &Change::line);
  if (!headers.empty()) {
    all.push_back({fmt::format("add `#include <{}>`", join(headers, ">` and `#include <"))});
  }
  if (!standard.first.empty()) {
    all.push_back({fmt::format(
        "rewrite what the compiler's first error names, which only {} allows", standard.first)});
  }
  if (is_muted) all.push_back({"remove the debugging output to standard error"});
  return all;
}

std::vector<Variant> Variant::simpler() const {
  std::vector<Variant> all;
  all.reserve(headers.size() + mends.size() + 1);
  // From the end, where the table has the headers that bring others with them.
  for (auto i = std::ssize(headers); i-- > 0;) {
    Strings& rest = all.emplace_back(*this).headers;
    rest.erase(rest.begin() + i);
  }
  for (auto i = std::ssize(mends); i-- > 0;) {
    std::vector<Mend>& rest = all.emplace_back(*this).mends;
    rest.erase(rest.begin() + i);
  }
  if (is_muted) all.emplace_back(*this).is_muted = false;
  return all;
}

BuiltVariant build_variant(const GradedSubmission& graded, const Variant& variant) {
  const auto row = std::make_shared<toolchain::Language>(*variant.language);
  for (const std::string& header : variant.headers) {
    for (const std::string& flag : row->header_flags) {
      row->flags.push_back(replace_all(flag, "{header}", header));
    }
  }
  append(row->flags, variant.standard.second);
  // The plain row has passed it, and each failed guess would build it again.
  row->self_test.clear();
  const Source source = mended(graded.source, variant.mends);
  BuiltVariant built{row, graded.build(source, *row)};
  built.build.messages = grading::with_file_name(
      built.build.messages, grading::built_names(graded.problem, source, *row)[0],
      one_line(source.files[0].name));
  if (built.build.executable) built.build.executable->is_muted = variant.is_muted;
  return built;
}

std::optional<Variant> variant_that_builds(const GradedSubmission& graded) {
  const toolchain::Language& language = graded.language();
  if (auto variant = mend_until_it_builds(graded, {&language}, graded.result.compiler_output))
    return variant;
  for (const auto& standard : language.standards) {
    const Variant variant{.language = &language, .standard = standard};
    if (build_variant(graded, variant)) return variant;
  }
  const toolchain::Language* other = graded.lease.pool.languages().find(language.mistaken_for);
  if (other == nullptr || graded.source.files.size() != 1 || !graded.problem.submit.empty() ||
      !other->is_among(graded.problem.languages) || !toolchain::missing_command(*other).empty()) {
    return std::nullopt;
  }
  return mend_until_it_builds(graded, {other}, "");
}

}  // namespace judge::explaining
