// data/ as a tree of groups, each with a testdata.yaml that those below it inherit.

#include <algorithm>
#include <map>

#include "model/score.hpp"
#include "package/icpc/icpc.hpp"

namespace judge::package {
namespace {

constexpr std::string_view settings_file = "testdata.yaml";
constexpr double max_points = 1e15;

std::optional<double> parse_bound(const std::string& word) {
  if (word == "inf" || word == "+inf") return unbounded;
  return word == "-inf" ? -unbounded : parse_decimal(word);
}

void read_range(const Yaml& value, GraderRules& rules) {
  const std::optional<std::string> text = value.text();
  if (!text) return;
  const Strings words = split_words(*text);
  const auto least = words.size() == 2 ? parse_bound(words[0]) : std::nullopt;
  const auto most = words.size() == 2 ? parse_bound(words[1]) : std::nullopt;
  if (!least || !most || *least > *most) {
    return value.error("'range' must be two numbers, the lower first, such as 0 100");
  }
  rules.least = *least;
  rules.most = *most;
}

/// Of two flags that conflict, the last counts. Mistakes are reported at `place`.
void read_flags(const Yaml& place, GraderRules& rules) {
  using enum GraderRules::Verdicts;
  using enum GraderRules::Scores;
  const std::map<std::string, GraderRules::Verdicts> verdicts = {{"worst_error", worst_error},
                                                                 {"no_errors", worst_error},
                                                                 {"first_error", first_error},
                                                                 {"always_accept", always_accept}};
  const std::map<std::string, GraderRules::Scores> scores = {
      {"sum", sum}, {"avg", average}, {"min", min}, {"max", max}};
  for (const std::string& flag : rules.args) {
    if (verdicts.contains(flag)) {
      rules.verdict = verdicts.at(flag);
    } else if (scores.contains(flag)) {
      rules.score = scores.at(flag);
    } else if (flag == "accept_if_any_accepted") {
      rules.accepts_if_any_is = true;
    } else if (flag == "ignore_sample") {
      rules.counts_only_last = true;
    } else {
      place.error("the default grader has no flag '{}'", one_line(flag));
    }
  }
}

void check_rules(const Yaml& file, bool is_root, const Problem& problem, const GraderRules& rules) {
  const Yaml flags = file["grader_flags"];
  if (rules.is_custom && file["grading"] && (!problem.jury.grader || !problem.scoring)) {
    file["grading"].error("'grading: custom' needs 'type: scoring' and a program in graders/");
  }
  if (!flags) return;
  if (!problem.scoring && (rules.accepts_if_any_is || rules.counts_only_last ||
                           rules.verdict == GraderRules::Verdicts::always_accept)) {
    flags.error("flags that accept a failed test are not supported in a pass-fail problem");
  } else if (rules.counts_only_last && (!is_root || rules.stops_at_rejection)) {
    flags.error("'ignore_sample' belongs in data/testdata.yaml, with 'on_reject: continue'");
  }
}

/// Overrides what a group has inherited with what its testdata.yaml gives.
void apply_grader_keys(const Yaml& file, bool is_root, const Problem& problem, GraderRules& rules) {
  if (const auto policy = file["on_reject"].one_of({"break", "continue"})) {
    rules.stops_at_rejection = policy == "break";
  }
  if (const auto kind = file["grading"].one_of({"default", "custom"})) {
    rules.is_custom = kind == "custom";
  }
  for (const auto& [key, score] : {std::pair("accept_score", &rules.accept_score),
                                   std::pair("reject_score", &rules.reject_score)}) {
    *score = file[key].number(-max_points, max_points).value_or(*score);
  }
  read_range(file["range"], rules);

  const std::optional<std::string> flags = file["grader_flags"].text();
  if (flags) rules.args = split_words(*flags);
  if (flags || file["grading"]) {
    rules.verdict = GraderRules::Verdicts::worst_error;
    rules.score = GraderRules::Scores::sum;
    rules.accepts_if_any_is = rules.counts_only_last = false;
    if (!rules.is_custom) read_flags(file[flags ? "grader_flags" : "grading"], rules);
  }
  check_rules(file, is_root, problem, rules);
  // The groups inside inherit the root's other flags, but they hold no sample to ignore.
  rules.counts_only_last &= is_root;
}

/// Sets the maximum of each group: the best that its range and its parts allow.
void set_max_scores(TestGroup& group, bool checker_scores) {
  GraderRules& rules = group.grader;
  rules.max_test_score =
      checker_scores ? unbounded : std::max(rules.accept_score, rules.reject_score);
  std::size_t own_tests = group.end - group.begin;
  std::vector<GraderResult> best;
  for (TestGroup& inner : group.groups) {
    set_max_scores(inner, checker_scores);
    best.push_back({Verdict::ac, inner.max_score});
    own_tests -= inner.end - inner.begin;
  }
  best.insert(best.begin(), own_tests, {Verdict::ac, rules.max_test_score});
  const bool is_stated = rules.is_custom || (group.name.empty() && rules.most != unbounded);
  group.max_score = is_stated || best.empty()
                        ? rules.most
                        : std::min(rules.most, default_grade(rules, best).score);
}

/// A text of words, a list of them, or a map that has them under 'flags'.
Strings words_of(const Yaml& value) {
  if (!value.is_map()) return read_words(value);
  value.allow_keys({"name", "flags"});
  return words_of(value["flags"]);
}

ValidatorArgs read_validator_flags(const Yaml& value) {
  if (!value.is_map()) return {.for_all = words_of(value)};
  if (const auto name = value["name"].text()) {
    return {.by_name = {{fs::path(*name).stem(), words_of(value)}}};
  }
  ValidatorArgs args;
  for (const Yaml& entry : value.entries()) args.by_name[entry.key()] = words_of(entry);
  return args;
}

void add_checker_flags(const Yaml& value, const Problem& problem, TestCase& test) {
  const Strings words = words_of(value);
  append(test.checker_args, words);
  if (problem.has_output_validator()) return;
  const Comparison added = read_comparison(value, words);
  Comparison& flags = test.comparison;
  flags.case_sensitive |= added.case_sensitive;
  flags.space_change_sensitive |= added.space_change_sensitive;
  if (added.absolute_tolerance) flags.absolute_tolerance = added.absolute_tolerance;
  if (added.relative_tolerance) flags.relative_tolerance = added.relative_tolerance;
}

/// Tests and groups go in one order, by their names without an ending.
std::vector<const FileNode*> parts_of(const FileNode& folder) {
  std::vector<const FileNode*> parts;
  for (const FileNode& entry : folder.children) {
    if (is_test_folder(entry) || is_input(entry)) parts.push_back(&entry);
  }
  std::ranges::stable_sort(parts, {}, [](const FileNode* entry) {
    return is_input(*entry) ? entry->path.stem().string() : std::string(entry->leaf());
  });
  return parts;
}

class TreeReader {
 public:
  TreeReader(const Metadata& metadata, const ReadContext& context)
      : context_(context), problem_(context.problem) {
    if (problem_.scoring && metadata.reports_scores) common_.worth.kind = Worth::Kind::reported;
    if (metadata.checker_flags) add_checker_flags(*metadata.checker_flags, problem_, common_);
  }

  TestGroup read_root(const FileNode& data) { return read_group(data, "", common_, {}); }
  bool has_grader_keys() const { return has_grader_keys_; }

 private:
  TestGroup read_group(const FileNode& folder, const std::string& name, TestCase settings,
                       GraderRules rules) {
    const Yaml file = context_.load_yaml(folder[settings_file]);
    apply(file, settings);
    apply_grader_keys(file, name.empty(), problem_, rules);
    settings.is_public |= name == "sample";
    check_files(folder);

    TestGroup group{.name = name, .begin = problem_.tests.size(), .grader = rules};
    for (const FileNode* part : parts_of(folder)) {
      if (name.empty() && part->leaf() != "sample" && part->leaf() != "secret") {
        context_.diagnostics.warning({part->name},
                                     "left out: tests belong in data/sample or data/secret");
      } else if (is_input(*part)) {
        problem_.tests.push_back(read_test(*part, folder, settings, TestUse::judging, context_));
        read_notes(folder, part->path.stem(), problem_.tests.back());
      } else if (TestGroup inner = read_group(*part, name_in_data(*part), settings, rules);
                 inner.begin < inner.end) {
        group.groups.push_back(std::move(inner));
      }
    }
    group.end = problem_.tests.size();
    return group;
  }

  void apply(const Yaml& file, TestCase& settings) {
    // These say how a group is graded.
    Strings keys = {"on_reject",    "grading",      "grader_flags",
                    "accept_score", "reject_score", "range"};
    for (const std::string& key : keys) has_grader_keys_ |= static_cast<bool>(file[key]);
    append(keys, {"input_validator_flags", "input_validator_args", "output_validator_flags",
                  "output_validator_args", "full_feedback"});
    file.allow_keys(keys);
    settings.is_public = file["full_feedback"].boolean().value_or(settings.is_public);
    for (const std::string ending : {"flags", "args"}) {
      if (const Yaml value = file["input_validator_" + ending]) {
        context_.read_aside([&] { settings.validator_args = read_validator_flags(value); });
      }
      if (const Yaml value = file["output_validator_" + ending]) {
        settings.checker_args = common_.checker_args;
        settings.comparison = common_.comparison;
        add_checker_flags(value, problem_, settings);
      }
    }
  }

  /// Generators and notes often lie among the tests, so only what may be a lost test is reported.
  void check_files(const FileNode& folder) const {
    warn_of_ignored(folder, context_.diagnostics);
    for (const FileNode& entry : folder.children) {
      if (entry.leaf() == group_file) {
        context_.diagnostics.error({entry.name},
                                   "this belongs to 2025-09, but the package is in an "
                                   "older version, with testdata.yaml");
      } else if (entry.leaf() != settings_file &&
                 (entry.name.ends_with(".ans") || entry.name.ends_with(".yaml"))) {
        check_stray_file(entry, folder, context_);
      }
    }
  }

  static void read_notes(const FileNode& folder, const std::string& stem, TestCase& test) {
    for (const auto& [ending, note] :
         {std::pair(".hint", &test.hint), std::pair(".desc", &test.description)}) {
      const FileNode& file = folder[stem + ending];
      if (file.is_file() && fs::file_size(file.path) <= max_yaml_size.count) {
        *note = printable(trim(read_file(file.path)));
      }
    }
  }

  const ReadContext& context_;
  Problem& problem_;
  /// What problem.yaml says of every test.
  TestCase common_;
  bool has_grader_keys_ = false;
};

/// Any other package with only samples is more likely one whose tests are still to be made.
bool is_domjudge_export(const ReadContext& context) {
  const FileNode file = context.scan("problem.yaml");
  return file.is_file() &&
         read_text(file.path, max_yaml_size).starts_with("# Problem exported by DOMjudge");
}

}  // namespace

bool has_legacy_settings(const FileNode& folder) {
  return folder[settings_file] || std::ranges::any_of(folder.children, has_legacy_settings);
}

void read_legacy_tests(const FileNode& data, const Metadata& metadata, const ReadContext& context) {
  TreeReader reader(metadata, context);
  TestGroup root = reader.read_root(data);
  if (find_group(root, "secret") == nullptr && context.options.needs_data) {
    if (root.end > 0 && is_domjudge_export(context)) {
      context.diagnostics.warning({"data/secret"},
                                  "there are no tests here, so only samples count");
    } else {
      report_no_tests("data/secret", context);
    }
  }
  if (!context.problem.scoring) return;
  if (metadata.version == Version::draft && !reader.has_grader_keys()) {
    context.diagnostics.error({"data"},
                              "the scoring of early drafts is not supported: give the legacy keys "
                              "in testdata.yaml, or use test_group.yaml");
  }
  set_max_scores(root, metadata.reports_scores);
  context.problem.scoring = std::move(root);
  context.problem.is_graded = true;
}

}  // namespace judge::package
