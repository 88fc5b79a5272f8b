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
    scored
  };
  Kind kind = Kind::pass_fail;
  double max_score = 0;
};

enum class Aggregation { pass_fail, sum, min };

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
};

/// The group called `name` at or below `root`, or null.
const TestGroup* find_group(const TestGroup& root, std::string_view name);

}  // namespace judge
