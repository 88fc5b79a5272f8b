// data/ as 2025-09 lays it out, with its groups and their scores.

#include <fmt/core.h>

#include <algorithm>

#include "package/icpc/icpc.hpp"
#include "package/recipes.hpp"

namespace judge::package {
namespace {

constexpr int max_group_score = 1'000'000'000;

/// A group as the folders give it, with its name and tests, and its test_group.yaml.
struct GroupFolder {
  TestGroup group;
  Yaml file;
};

void forbid_scoring_keys(const Yaml& file, std::string_view reason) {
  for (const char* key : {"max_score", "score_aggregation", "require_pass"}) {
    if (file[key]) file[key].error("'{}' {}", key, reason);
  }
}

double read_max_score(const Yaml& value, double otherwise) {
  if (!value) return otherwise;
  if (value.is_scalar() && value.text() == "unbounded") return unbounded;
  return value.integer(0, max_group_score).value_or(0);
}

Aggregation read_aggregation(const Yaml& value, Aggregation otherwise) {
  const auto name = value.one_of({"pass-fail", "sum", "min"});
  if (!name) return otherwise;
  return name == "sum"   ? Aggregation::sum
         : name == "min" ? Aggregation::min
                         : Aggregation::pass_fail;
}

Strings read_required(const Yaml& value, const std::vector<TestGroup>& earlier) {
  Strings names = {"sample"};
  for (const TestGroup& group : earlier) names.push_back(group.name);
  Strings required = value.texts().value_or(Strings{});
  for (const std::string& name : required) {
    const auto group = std::ranges::find(earlier, name, &TestGroup::name);
    if (!contains(names, name)) {
      value.error("'{}' is not a group before this one; those are {}", one_line(name),
                  one_line(join(names, ", ")));
    } else if (group != earlier.end() && group->aggregation != Aggregation::pass_fail) {
      value.error("'{}' must have pass-fail aggregation to be required", name);
    }
  }
  return required;
}

TestGroup read_group(const GroupFolder& folder, Aggregation aggregation, double max_score,
                     const std::vector<TestGroup>& earlier) {
  TestGroup group = folder.group;
  group.aggregation = read_aggregation(folder.file["score_aggregation"], aggregation);
  group.max_score = read_max_score(folder.file["max_score"], max_score);
  group.required = read_required(folder.file["require_pass"], earlier);
  return group;
}

/// `group` may be `secret` itself.
void check_group(const TestGroup& group, const Yaml& file, const TestGroup& secret,
                 const Problem& problem) {
  if (secret.aggregation == Aggregation::pass_fail && group.aggregation != secret.aggregation) {
    file["score_aggregation"].error("this must be pass-fail, since data/secret is");
  }
  if (group.max_score != unbounded) return;
  const Yaml place = file["max_score"];
  if (group.aggregation == Aggregation::pass_fail) {
    place.error("a pass-fail group needs a number as its 'max_score'");
  } else if (secret.max_score != unbounded) {
    place.error("this group needs a number as its 'max_score', since data/secret has one");
  } else if (group.groups.empty() && !problem.has_output_validator()) {
    place.error("an unbounded score needs an output_validator that writes score.txt");
  }
}

void check_total(const TestGroup& secret, Diagnostics& diagnostics) {
  if (secret.groups.empty() || secret.aggregation == Aggregation::pass_fail) return;
  double total = secret.aggregation == Aggregation::sum ? 0 : unbounded;
  for (const TestGroup& group : secret.groups) {
    total = secret.aggregation == Aggregation::sum ? total + group.max_score
                                                   : std::min(total, group.max_score);
  }
  if (total == secret.max_score || std::max(total, secret.max_score) == unbounded) return;
  diagnostics.warning(
      {"data/secret"},
      fmt::format("its groups are worth {}, but its 'max_score' is {}", total, secret.max_score));
}

void set_worth(const TestGroup& group, std::vector<TestCase>& tests) {
  for (const TestGroup& inner : group.groups) set_worth(inner, tests);
  if (!group.groups.empty() || group.aggregation == Aggregation::pass_fail) return;
  const double shares = group.aggregation == Aggregation::sum ? group.end - group.begin : 1;
  for (std::size_t i = group.begin; i < group.end; ++i) {
    tests[i].worth = {Worth::Kind::scored, group.max_score / shares};
  }
}

/// Fills in a scoring problem's tree and what each test is worth. In any other problem, reports
/// the scoring keys.
void read_scoring_rules(const GroupFolder& sample, const GroupFolder& secret_folder,
                        const std::vector<GroupFolder>& groups, Problem& problem,
                        Diagnostics& diagnostics) {
  forbid_scoring_keys(sample.file, "is not allowed for the samples, which earn no score");
  if (!problem.scoring) {
    constexpr std::string_view reason = "needs 'type: scoring' in problem.yaml";
    forbid_scoring_keys(secret_folder.file, reason);
    for (const GroupFolder& folder : groups) forbid_scoring_keys(folder.file, reason);
    return;
  }

  TestGroup secret = read_group(secret_folder, Aggregation::sum, 100, {});
  for (const GroupFolder& folder : groups) {
    secret.groups.push_back(read_group(folder, Aggregation::pass_fail, unbounded, secret.groups));
    check_group(secret.groups.back(), folder.file, secret, problem);
  }
  check_group(secret, secret_folder.file, secret, problem);
  check_total(secret, diagnostics);

  for (std::size_t i = sample.group.begin; i < sample.group.end; ++i) {
    problem.tests[i].worth.kind = Worth::Kind::ignored;
  }
  set_worth(secret, problem.tests);
  problem.scoring = TestGroup{.end = problem.tests.size(),
                              .aggregation = Aggregation::sum,
                              .max_score = secret.max_score,
                              .groups = {sample.group, secret}};
}

bool is_group(const FileNode& entry) { return is_test_folder(entry) && entry[group_file]; }

std::string title_in(const FileNode& file) {
  std::error_code error;
  if (!file.is_file() || fs::file_size(file.path, error) > max_yaml_size.count) return "";
  const std::string text = read_text(file.path);
  for (const std::string_view line : split_lines(text)) {
    if (line.starts_with(subtask_comment)) return one_line(line.substr(subtask_comment.size()));
  }
  return "";
}

/// Applies the folder's test_group.yaml to `settings`. The group starts with no tests.
GroupFolder open_group(const FileNode& folder, std::string name, TestCase& settings,
                       const ReadContext& context) {
  const std::size_t next = context.problem.tests.size();
  GroupFolder opened{.group = {.name = std::move(name), .begin = next, .end = next},
                     .file = apply_group_yaml(folder[group_file], context, settings)};
  opened.group.title = title_in(folder[group_file]);
  return opened;
}

void add_tests(const FileNode& folder, const TestCase& settings, TestGroup& group,
               const ReadContext& context) {
  append(context.problem.tests, read_tests(folder, settings, TestUse::judging, context));
  group.end = context.problem.tests.size();
}

void require_tests(const TestGroup& group, const ReadContext& context) {
  if (group.begin == group.end && context.options.needs_data) {
    report_no_tests("data/" + group.name, context);
  }
}

std::vector<GroupFolder> read_groups(const FileNode& secret, const TestCase& inherited,
                                     const ReadContext& context) {
  check_stray_files(secret, context);
  std::vector<GroupFolder> groups;
  for (const FileNode& entry : secret.children) {
    if (is_group(entry)) {
      TestCase settings = inherited;
      groups.push_back(open_group(entry, name_in_data(entry), settings, context));
      add_tests(entry, settings, groups.back().group, context);
      require_tests(groups.back().group, context);
    } else if (is_test_folder(entry)) {
      context.diagnostics.error({entry.name},
                                "this needs a test_group.yaml, since data/secret has groups");
    } else if (entry.name.ends_with(".in")) {
      context.diagnostics.error({entry.name},
                                "this must be in a group, since data/secret has groups");
    }
  }
  return groups;
}

void read_judged_tests(const FileNode& data, const ReadContext& context) {
  TestCase sample_settings{.is_public = true};
  GroupFolder sample = open_group(data["sample"], "sample", sample_settings, context);
  add_tests(data["sample"], sample_settings, sample.group, context);

  if (context.problem.materials.handout.is_one) {
    for (TestCase& test : context.problem.tests) test.worth.kind = Worth::Kind::ignored;
    if (context.problem.tests.empty()) {
      context.diagnostics.error({context.problem.name}, "this handout has no tests to run at home");
    }
    return;
  }

  TestCase settings;
  GroupFolder secret = open_group(data["secret"], "secret", settings, context);
  std::vector<GroupFolder> groups;
  if (std::ranges::any_of(data["secret"].children, is_group)) {
    groups = read_groups(data["secret"], settings, context);
    secret.group.end = context.problem.tests.size();
  } else {
    add_tests(data["secret"], settings, secret.group, context);
    require_tests(secret.group, context);
  }
  read_scoring_rules(sample, secret, groups, context.problem, context.diagnostics);
}

std::vector<TestCase> read_validation_tests(const FileNode& folder, TestUse use,
                                            const ReadContext& context) {
  TestCase settings{.worth = {.kind = Worth::Kind::ignored}};
  apply_group_yaml(folder[group_file], context, settings);
  return read_tests(folder, settings, use, context);
}

void read_known_outputs(const FileNode& folder, bool is_valid, const ReadContext& context) {
  for (TestCase& test : read_validation_tests(folder, TestUse::known_output, context)) {
    fs::path output = fs::path(test.input).replace_extension(".out");
    context.problem.authoring.known_outputs.push_back(
        {std::move(test), std::move(output), is_valid});
  }
}

void check_layout(const FileNode& data, Diagnostics& diagnostics) {
  const Strings folders = {"sample", "secret", "invalid_input", "invalid_output", "valid_output"};
  expect_folder(data, diagnostics);
  warn_of_ignored(data, diagnostics);
  for (const FileNode& entry : data.children) {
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

/// A folder, or a name without an ending, may stand for tests.
bool bears_on_tests(const Place& place, const fs::path& root) {
  const fs::path name = place.file;
  if (!is_within(name, "data/sample") && !is_within(name, "data/secret")) {
    return name == "data" || (name.parent_path() == "data" && name.extension() == ".yaml");
  }
  const Strings beside = split_words(
      ".png .jpg .jpeg .svg .pdf .md .desc .hint .interaction .statement .download .out .py .sh "
      ".cpp");
  std::error_code error;
  return contains(place.file, ".files/") || !contains(beside, name.extension().string()) ||
         fs::is_directory(root / name, error);
}

}  // namespace

void read_test_data(const Metadata& metadata, const ReadContext& context) {
  const auto is_needed = [&](const Place& place) {
    return bears_on_tests(place, context.problem.root);
  };
  FileNode data;
  context.read_aside([&] { data = context.scan("data"); }, is_needed);
  if (data.kind == FileNode::Kind::refused) return;
  if (metadata.version == Version::legacy ||
      (metadata.version == Version::draft &&
       (metadata.checker_flags || has_legacy_settings(data)))) {
    read_legacy_tests(data, metadata, context);
    return;
  }
  context.read_aside([&] { check_layout(data, context.diagnostics); }, is_needed);
  read_judged_tests(data, context);
  Problem& problem = context.problem;
  context.read_aside([&] {
    problem.authoring.invalid_inputs =
        read_validation_tests(data["invalid_input"], TestUse::invalid_input, context);
    read_known_outputs(data["invalid_output"], false, context);
    read_known_outputs(data["valid_output"], true, context);
  });
  if (!context.options.only_judges || !context.options.needs_data) return;
  // What was reported must not be opened after all.
  const auto lacks = [&](const fs::path& file) {
    const FileNode* entry = &data;
    for (const fs::path& part : file.lexically_relative(data.path))
      entry = &(*entry)[part.string()];
    return !entry->is_file();
  };
  std::erase_if(problem.authoring.invalid_inputs,
                [&](const TestCase& test) { return lacks(test.input); });
  std::erase_if(problem.authoring.known_outputs, [&](const KnownOutput& known) {
    return lacks(known.test.input) || lacks(known.test.answer) || lacks(known.output);
  });
}

}  // namespace judge::package
