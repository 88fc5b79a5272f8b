#pragma once

#include <vector>

#include "base/yaml.hpp"
#include "model/problem.hpp"

namespace judge::package {

/// A group as the folders give it, with its name and tests, and its test_group.yaml.
struct GroupFolder {
  TestGroup group;
  Yaml file;
};

/// Fills in a scoring problem's tree and what each test is worth. In any other problem, reports
/// the scoring keys.
void read_scoring_rules(const GroupFolder& sample, const GroupFolder& secret_folder,
                        const std::vector<GroupFolder>& groups, Problem& problem,
                        Diagnostics& diagnostics);

}  // namespace judge::package
