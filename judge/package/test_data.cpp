#include <fmt/core.h>

#include <algorithm>

#include "package/reading.hpp"
#include "package/scoring_rules.hpp"
#include "package/test_folder.hpp"
#include "package/test_settings.hpp"

namespace judge {
namespace {

bool is_group(const Entry& entry) { return is_test_folder(entry) && entry[group_file]; }

/// Applies the folder's test_group.yaml to `settings`. The group starts with no tests.
GroupFolder open_group(const Entry& folder, std::string name, TestCase& settings,
                       const Reading& reading) {
  const std::size_t next = reading.problem.tests.size();
  GroupFolder opened{.group = {.name = std::move(name), .begin = next, .end = next},
                     .file = load_group_yaml(folder[group_file], reading)};
  apply_settings(opened.file, reading.problem, settings);
  return opened;
}

void add_tests(const Entry& folder, const TestCase& settings, TestGroup& group,
               const Reading& reading) {
  std::vector<TestCase>& tests = reading.problem.tests;
  std::ranges::move(read_tests(folder, settings, TestUse::judging, reading),
                    std::back_inserter(tests));
  group.end = tests.size();
}

void require_tests(const TestGroup& group, const Reading& reading) {
  if (group.begin < group.end || !reading.options.needs_data) return;
  reading.diagnostics.error({"data/" + group.name},
                            "there are no tests here; a test is a NAME.in with a NAME.ans");
}

std::vector<GroupFolder> read_groups(const Entry& secret, const TestCase& inherited,
                                     const Reading& reading) {
  check_stray_files(secret, reading);
  std::vector<GroupFolder> groups;
  for (const Entry& entry : secret.children) {
    if (is_group(entry)) {
      TestCase settings = inherited;
      groups.push_back(open_group(entry, name_in_data(entry), settings, reading));
      add_tests(entry, settings, groups.back().group, reading);
      require_tests(groups.back().group, reading);
    } else if (is_test_folder(entry)) {
      reading.diagnostics.error({entry.name},
                                "this needs a test_group.yaml, since data/secret has groups");
    } else if (entry.name.ends_with(".in")) {
      reading.diagnostics.error({entry.name},
                                "this must be in a group, since data/secret has groups");
    }
  }
  return groups;
}

void read_judged_tests(const Entry& data, const Reading& reading) {
  TestCase sample_settings{.is_public = true};
  GroupFolder sample = open_group(data["sample"], "sample", sample_settings, reading);
  add_tests(data["sample"], sample_settings, sample.group, reading);

  TestCase settings;
  GroupFolder secret = open_group(data["secret"], "secret", settings, reading);
  std::vector<GroupFolder> groups;
  if (std::ranges::any_of(data["secret"].children, is_group)) {
    groups = read_groups(data["secret"], settings, reading);
    secret.group.end = reading.problem.tests.size();
  } else {
    add_tests(data["secret"], settings, secret.group, reading);
    require_tests(secret.group, reading);
  }
  read_scoring_rules({sample, secret, groups}, reading.problem, reading.diagnostics);
}

std::vector<TestCase> read_validation_tests(const Entry& folder, TestUse use,
                                            const Reading& reading) {
  TestCase settings{.worth = {.kind = Worth::Kind::ignored}};
  apply_settings(load_group_yaml(folder[group_file], reading), reading.problem, settings);
  return read_tests(folder, settings, use, reading);
}

void read_known_outputs(const Entry& folder, bool is_valid, const Reading& reading) {
  for (TestCase& test : read_validation_tests(folder, TestUse::known_output, reading)) {
    fs::path output = fs::path(test.input).replace_extension(".out");
    reading.problem.known_outputs.push_back({std::move(test), std::move(output), is_valid});
  }
}

void check_layout(const Entry& data, Diagnostics& diagnostics) {
  const Strings folders = {"sample", "secret", "invalid_input", "invalid_output", "valid_output"};
  expect_folder(data, diagnostics);
  warn_of_ignored(data, diagnostics);
  for (const Entry& entry : data.children) {
    if (contains(folders, entry.leaf())) {
      expect_folder(entry, diagnostics);
    } else if (entry.leaf() == group_file || entry.leaf() == "testdata.yaml") {
      diagnostics.error({entry.name},
                        "settings belong in the test_group.yaml of data/sample and data/secret");
    } else {
      diagnostics.warning({entry.name}, "left out: tests belong in data/sample or data/secret" +
                                            did_you_mean(entry.leaf(), folders));
    }
  }
}

}  // namespace

void read_test_data(const Metadata& metadata, const Reading& reading) {
  const Entry data = reading.scan("data");
  if (data.kind == Entry::Kind::refused) return;
  if (metadata.version == Version::legacy ||
      (metadata.version == Version::draft &&
       (metadata.checker_flags || has_legacy_settings(data)))) {
    read_legacy_tests(data, metadata, reading);
    return;
  }
  check_layout(data, reading.diagnostics);
  read_judged_tests(data, reading);
  reading.problem.invalid_inputs =
      read_validation_tests(data["invalid_input"], TestUse::invalid_input, reading);
  read_known_outputs(data["invalid_output"], false, reading);
  read_known_outputs(data["valid_output"], true, reading);
}

}  // namespace judge
