#pragma once

#include "base/yaml.hpp"
#include "model/problem.hpp"

namespace judge::package {

/// Overrides what a group has inherited with what its testdata.yaml gives.
void apply_grader_keys(const Yaml& file, bool is_root, const Problem& problem, GraderRules& rules);

/// Sets the maximum of each group: the best that its range and its parts allow.
void set_max_scores(TestGroup& group, bool checker_scores);

}  // namespace judge::package
