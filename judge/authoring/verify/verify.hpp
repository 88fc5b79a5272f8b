#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "base/text.hpp"
#include "grading/scheduler.hpp"

namespace judge::authoring {

/// The start of an input or an output, printable.
struct Excerpt {
  std::string heading;
  std::string text;
};

/// One thing that is wrong with a package.
struct Finding {
  Place place;
  std::string message;
  std::vector<Excerpt> excerpts;
  /// Findings of one kind are reported once. An empty kind is like no other.
  std::string kind;
  /// The tests that have it. The message and the excerpts are about the first.
  Strings tests;
};

using Findings = std::vector<Finding>;

struct Omission {
  std::string what;
  std::string why;
};

/// What `verify` learnt about a package.
struct Verification {
  Strings proved;
  Findings findings;
  std::vector<Omission> not_tried;

  bool is_sound() const { return findings.empty(); }
};

/// Gives the observer of one stage of the work, which lives as long as the stage.
using StageObserver = std::function<std::unique_ptr<grading::Observer>(const std::string& stage)>;

/// Tries everything that can show a package unsound. Each of the reader's `warnings` is a finding.
/// Throws JudgeError only when the host fails.
Verification verify(grading::Scheduler& scheduler, Problem problem, const Diagnostics& warnings,
                    const StageObserver& observe);

}  // namespace judge::authoring
