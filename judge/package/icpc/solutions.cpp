#include <fmt/core.h>

#include <algorithm>

#include "package/icpc/expectations.hpp"
#include "package/read_context.hpp"

namespace judge::package {
namespace {

constexpr std::string_view rules_file = "submissions.yaml";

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
