// submissions/: the jury's solutions, and what is expected of each.

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <map>
#include <numeric>
#include <set>

#include "base/error.hpp"
#include "package/icpc/glob.hpp"
#include "package/icpc/icpc.hpp"

namespace judge::package {
namespace {

constexpr std::string_view rules_file = "submissions.yaml";

using Verdicts = std::set<Verdict>;

const Strings expectation_keys{"permitted", "required", "score", "message", "use_for_time_limit"};

Expectation for_all_tests(const Problem& problem) {
  Expectation expectation;
  expectation.tests.resize(problem.tests.size());
  std::iota(expectation.tests.begin(), expectation.tests.end(), 0);
  return expectation;
}

void infer_time_bounds(Expectation& expectation) {
  expectation.is_below_time_limit =
      !expectation.permitted.empty() && !expectation.permitted.contains(Verdict::tle);
  expectation.is_above_time_limit = expectation.required == Verdicts{Verdict::tle};
}

void read_verdicts(const Yaml& value, Verdicts& verdicts) {
  if (!value) return;
  verdicts.clear();
  if (value.is_list() && value.items().empty()) value.error("this must name at least one verdict");
  for (const Yaml& item : value.items()) {
    const auto verdict = parse_verdict(item.one_of({"AC", "WA", "TLE", "RTE"}).value_or(""));
    if (verdict) verdicts.insert(*verdict);
  }
}

std::optional<ScoreRange> read_score(const Yaml& value, const Problem& problem) {
  if (!value) return std::nullopt;
  if (!problem.scoring) value.error("'score' needs 'type: scoring' in problem.yaml");
  const std::vector<Yaml> ends = value.is_list() ? value.items() : std::vector{value};
  std::vector<double> numbers;
  for (const Yaml& end : ends) {
    const auto number = end.number(0, std::numeric_limits<double>::max());
    if (!number) return std::nullopt;
    numbers.push_back(*number);
  }
  if ((value.is_list() && numbers.size() != 2) || numbers.front() > numbers.back()) {
    value.error("'score' must be a number, or a range such as [20, 40]");
    return std::nullopt;
  }
  return ScoreRange{numbers.front(), numbers.back()};
}

void read_time_use(const Yaml& value, Expectation& expectation) {
  const auto use = value.one_of({"true", "false", "True", "False", "lower", "upper"});
  if (use == "lower") {
    if (expectation.permitted.empty()) {
      expectation.permitted = {Verdict::ac, Verdict::wa, Verdict::rte};
    }
    expectation.permitted.erase(Verdict::tle);
    if (expectation.permitted.empty() || expectation.required == Verdicts{Verdict::tle}) {
      value.error("'lower' rules out TLE, which is expected here");
    }
  } else if (use == "upper") {
    const bool permits_tle =
        expectation.permitted.empty() || expectation.permitted.contains(Verdict::tle);
    if (!permits_tle) value.error("'upper' requires TLE, which is not permitted here");
    if (expectation.required.empty() || expectation.required.contains(Verdict::tle)) {
      expectation.required = {Verdict::tle};
    }
  }
  infer_time_bounds(expectation);
  if (use == "upper") expectation.is_above_time_limit = true;
  if (use == "false" || use == "False") {
    expectation.is_below_time_limit = expectation.is_above_time_limit = false;
  }
}

Expectation read_expectation(const Yaml& entry, Expectation expectation, const Problem& problem) {
  expectation.place = entry.place();
  read_verdicts(entry["permitted"], expectation.permitted);
  read_verdicts(entry["required"], expectation.required);
  expectation.message = entry["message"].text().value_or("");
  expectation.score = read_score(entry["score"], problem);
  read_time_use(entry["use_for_time_limit"], expectation);
  return expectation;
}

/// The key of `entry` as a pattern; nothing, and reported, if it is not one.
std::optional<Glob> read_glob(const Yaml& entry) {
  try {
    return Glob(entry.key());
  } catch (const InputError& error) {
    entry.error(error.what());
    return std::nullopt;
  }
}

void add_matching_groups(const TestGroup& parent, const Glob& glob, Strings& names) {
  for (const TestGroup& group : parent.groups) {
    if (glob.matches(group.name)) names.push_back(group.name);
    add_matching_groups(group, glob, names);
  }
}

std::optional<Expectation> read_scoped(const Yaml& entry, const ReadContext& context) {
  const Problem& problem = context.problem;
  entry.allow_keys(expectation_keys);
  const std::optional<Glob> glob = read_glob(entry);
  if (!glob) return std::nullopt;
  Expectation expectation = read_expectation(entry, {.scope = entry.key()}, problem);
  for (std::size_t i = 0; i < problem.tests.size(); ++i) {
    if (glob->covers(problem.tests[i].name)) expectation.tests.push_back(i);
  }
  if (expectation.score && problem.scoring) {
    add_matching_groups(*problem.scoring, *glob, expectation.groups);
    if (expectation.groups.empty()) {
      entry["score"].error("'{}' names no group to have a score", entry.key());
    }
  }
  if (expectation.tests.empty() && context.options.needs_data) {
    entry.warning(fmt::format("'{}' matches no test", one_line(entry.key())));
  }
  return expectation;
}

/// What a folder of submissions/ expects by its name alone; nothing for other names.
std::optional<Expectation> default_expectation(const std::string& folder, const Problem& problem) {
  using enum Verdict;
  const std::map<std::string, std::pair<Verdicts, Verdicts>> defaults = {
      {"accepted", {{ac}, {}}},
      {"rejected", {{}, {rte, tle, wa}}},
      {"wrong_answer", {{ac, wa}, {wa}}},
      {"time_limit_exceeded", {{ac, tle}, {tle}}},
      {"run_time_error", {{ac, rte}, {rte}}},
      {"brute_force", {{ac, rte, tle}, {rte, tle}}}};
  const auto found = defaults.find(folder);
  if (found == defaults.end()) return std::nullopt;
  Expectation expectation = for_all_tests(problem);
  expectation.place = {"submissions/" + folder};
  std::tie(expectation.permitted, expectation.required) = found->second;
  infer_time_bounds(expectation);
  return expectation;
}

/// The same by the rules of `version`.
std::optional<Expectation> folder_expectation(const std::string& folder, Version version,
                                              const Problem& problem) {
  if (folder == "partially_accepted" && problem.is_graded) {
    return Expectation{.place = {"submissions/" + folder}, .is_partial = true};
  }
  std::optional<Expectation> expectation = default_expectation(folder, problem);
  if (!expectation || version != Version::legacy) return expectation;
  if (folder == "time_limit_exceeded") expectation->permitted.insert(Verdict::wa);
  if (folder == "run_time_error") expectation->permitted.clear();
  expectation->is_below_time_limit = folder == "accepted";
  return expectation;
}

/// What an entry of submissions.yaml expects: of all tests, then of each set that it names. An
/// entry that has the name of a default folder inherits what it leaves out. `other_keys` are the
/// caller's to read.
std::vector<Expectation> read_expectations(const Yaml& entry, const Strings& other_keys,
                                           const ReadContext& context) {
  const Problem& problem = context.problem;
  const Expectation inherited =
      default_expectation(entry.key(), problem).value_or(for_all_tests(problem));
  std::vector<Expectation> expectations = {read_expectation(entry, inherited, problem)};

  Strings keys = expectation_keys;
  append(keys, other_keys);
  for (const Yaml& inner : entry.entries()) {
    if (contains(keys, inner.key())) continue;
    if (!inner.is_map()) {
      inner.reject_key(keys);
    } else if (auto scoped = read_scoped(inner, context)) {
      expectations.push_back(std::move(*scoped));
    }
  }
  std::erase_if(expectations, [](const Expectation& expectation) {
    return expectation.permitted.empty() && expectation.required.empty() &&
           expectation.message.empty() && !expectation.score;
  });
  return expectations;
}

void find_examples(const FileNode& submissions, const Yaml& rules, Version version,
                   const ReadContext& context) {
  warn_of_ignored(submissions, context.diagnostics);
  for (const FileNode& folder : submissions.children) {
    if (folder.is_file() && folder.leaf() != rules_file) {
      context.diagnostics.warning({folder.name},
                                  "left out: a submission belongs in a folder such as accepted/");
    }
    warn_of_ignored(folder, context.diagnostics);
    const std::string category(folder.leaf());
    for (const FileNode& entry : folder.children) {
      JurySolution solution{.program = program_at(entry), .category = category};
      // An entry with the folder's name brings the default itself, with its changes.
      if (const auto implied = folder_expectation(category, version, context.problem);
          implied && !rules[category]) {
        solution.expectations.push_back(*implied);
      }
      context.problem.authoring.solutions.push_back(std::move(solution));
    }
  }
}

void apply_rule(const Yaml& rule, const ReadContext& context) {
  const auto expectations =
      read_expectations(rule, {"language", "entrypoint", "authors", "model_solution"}, context);
  const auto language = rule["language"].text();
  const auto entry_point = rule["entrypoint"].text();
  const auto is_model_solution = rule["model_solution"].boolean();
  check_persons(rule["authors"]);
  const std::optional<Glob> glob = read_glob(rule);
  if (!glob) return;

  bool is_used = false;
  for (JurySolution& solution : context.problem.authoring.solutions) {
    Program& program = solution.program;
    if (!glob->covers(program.name.substr(program.name.find('/') + 1))) continue;
    is_used = true;
    program.language = language.value_or(program.language);
    program.entry_point = entry_point.value_or(program.entry_point);
    solution.is_model_solution = is_model_solution.value_or(solution.is_model_solution);
    append(solution.expectations, expectations);
  }
  if (!is_used) rule.warning(fmt::format("'{}' matches no submission", one_line(rule.key())));
}

/// Reports the first expectation that no result can meet along with the others.
void check_consistency(const JurySolution& solution, const ReadContext& context) {
  using enum Verdict;
  const auto report = [&](const Expectation& expectation, std::string_view reason) {
    context.diagnostics.warning(expectation.place, fmt::format("{} cannot meet its rules: {}",
                                                               solution.program.name, reason));
  };
  const std::vector<TestCase>& tests = context.problem.tests;
  std::vector<std::set<Verdict>> possible(tests.size(), {ac, wa, tle, rte});
  for (const Expectation& expectation : solution.expectations) {
    if (expectation.permitted.empty()) continue;
    for (const std::size_t i : expectation.tests) {
      std::erase_if(possible[i],
                    [&](Verdict verdict) { return !expectation.permitted.contains(verdict); });
      if (possible[i].empty())
        return report(expectation, "no verdict is permitted on " + tests[i].name);
    }
  }
  for (const Expectation& expectation : solution.expectations) {
    if (expectation.required.empty() || expectation.tests.empty()) continue;
    const auto can_meet = [&](std::size_t i) {
      return std::ranges::find_first_of(possible[i], expectation.required) != possible[i].end();
    };
    if (std::ranges::none_of(expectation.tests, can_meet)) {
      return report(expectation, "no required verdict is permitted");
    }
  }
}

void read_examples(Version version, const ReadContext& context) {
  const FileNode submissions = context.scan("submissions");
  if (!expect_folder(submissions, context.diagnostics)) return;
  const Yaml rules = context.load_yaml(submissions[rules_file]);
  find_examples(submissions, rules, version, context);
  for (const Yaml& rule : rules.entries()) {
    if (rule) apply_rule(rule, context);
  }
  for (const JurySolution& solution : context.problem.authoring.solutions)
    check_consistency(solution, context);
}

/// A fault anywhere but in an example that is not timed could change which ones are.
bool bears_on_time_limit(const Place& place, const Problem& problem) {
  return problem.lacks_time_limit &&
         std::ranges::none_of(problem.authoring.solutions, [&](const JurySolution& solution) {
           return is_within(place.file, solution.program.name) &&
                  std::ranges::none_of(solution.expectations, &Expectation::is_below_time_limit);
         });
}

}  // namespace

void read_solutions(Version version, const ReadContext& context) {
  const auto errors = [&] {
    return std::ranges::count(context.diagnostics.all(), Severity::error, &Diagnostic::severity);
  };
  const auto before = errors();
  context.read_aside([&] { read_examples(version, context); },
                     [&](const Place& place) {
                       return context.options.needs_data &&
                              bears_on_time_limit(place, context.problem);
                     });
  if (context.options.only_judges && errors() > before) {
    context.diagnostics.error({"submissions"},
                              "the time limit is inferred from these; mend them, or pass "
                              "--time-limit SECONDS");
  }
}

}  // namespace judge::package
