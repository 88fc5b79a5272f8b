#pragma once

#include "base/yaml.hpp"
#include "model/problem.hpp"
#include "package/read_context.hpp"

namespace judge::package {

/// The flags of the default comparison. `words` are those of `args`, a list or a text.
Comparison read_comparison(const Yaml& args, const Strings& words);

/// Overrides the settings of `test` with those that a test_group.yaml gives. Returns the file, with
/// its constants substituted and its keys checked; absent if `file` is.
Yaml apply_group_yaml(const FileNode& file, const ReadContext& context, TestCase& test);

/// Overrides them with those of the test's own YAML file.
void apply_test_yaml(const Yaml& file, const ReadContext& context, TestCase& test);

}  // namespace judge::package
