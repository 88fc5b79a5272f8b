#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace judge {

/// The maximum of a score that has none.
constexpr double unbounded = std::numeric_limits<double>::infinity();

/// What one test adds to its group.
struct Worth {
  enum class Kind {
    /// It passes or fails. A score from the checker is the jury's mistake.
    pass_fail,
    /// It passes or fails, and a score from the checker is ignored: a scoring package's sample.
    ignored,
    /// It earns up to `max_score`.
    scored,
    /// Its group's `GraderRules` score it, unless the checker does.
    reported
  };
  Kind kind = Kind::pass_fail;
  double max_score = 0;
};

enum class Aggregation { pass_fail, sum, min, max };

/// How a grader derives a group's verdict and score from those of its tests and inner groups.
struct GraderRules {
  enum class Verdicts { worst_error, first_error, always_accept };
  enum class Scores { sum, average, min, max };

  /// Whether the parts after a rejected one are left out.
  bool stops_at_rejection = true;
  /// What a test directly in the group earns, unless the checker scores it.
  double accept_score = 1;
  double reject_score = 0;
  double max_test_score = unbounded;
  /// An accepted group that scores outside these is the jury's mistake.
  double least = -unbounded;
  double most = unbounded;

  /// Whether `JuryRules::grader` decides, given `args`. If not, the fields after them do.
  bool is_custom = false;
  Strings args;
  Verdicts verdict = Verdicts::worst_error;
  Scores score = Scores::sum;
  bool accepts_if_any_is = false;
  bool counts_only_last = false;
};

/// A node of the scoring tree. Its parts are its `groups` and those of its tests that are in none
/// of them.
struct TestGroup {
  /// "secret/small"; empty for the root.
  std::string name;
  /// Its tests, its groups' included, are `Problem::tests[begin]` up to but not including `[end]`.
  std::size_t begin = 0;
  std::size_t end = 0;
  Aggregation aggregation = Aggregation::pass_fail;
  double max_score = 0;
  /// The names of earlier groups. Unless all their tests pass, this group is not run.
  Strings required;
  /// In package order.
  std::vector<TestGroup> groups;
  /// In place of `aggregation` and `required`, where `Problem::is_graded`.
  GraderRules grader;
  /// What students may call it: "Small maps". Empty if its name is a secret.
  std::string title;
};

/// The group called `name` at or below `root`, or null.
const TestGroup* find_group(const TestGroup& root, std::string_view name);

/// The group directly in `group` that holds the test at `index`, or null.
const TestGroup* inner_group(const TestGroup& group, std::size_t index);

}  // namespace judge
