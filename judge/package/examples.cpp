#include <fmt/core.h>

#include <algorithm>

#include "package/expectations.hpp"
#include "package/reading.hpp"

namespace judge {
namespace {

constexpr std::string_view rules_file = "submissions.yaml";

void find_examples(const Entry& submissions, const Yaml& rules, Version version,
                   const Reading& reading) {
  warn_of_ignored(submissions, reading.diagnostics);
  for (const Entry& folder : submissions.children) {
    if (folder.is_file() && folder.leaf() != rules_file) {
      reading.diagnostics.warning({folder.name},
                                  "left out: a submission belongs in a folder such as accepted/");
    }
    warn_of_ignored(folder, reading.diagnostics);
    const std::string category(folder.leaf());
    for (const Entry& entry : folder.children) {
      Example example{.program = program_at(entry), .category = category};
      // An entry with the folder's name brings the default itself, with its changes.
      if (const auto implied = folder_expectation(category, version, reading.problem);
          implied && !rules[category]) {
        example.expectations.push_back(*implied);
      }
      reading.problem.examples.push_back(std::move(example));
    }
  }
}

void apply_rule(const Yaml& rule, const Reading& reading) {
  const auto expectations =
      read_expectations(rule, {"language", "entrypoint", "authors", "model_solution"}, reading);
  const auto language = rule["language"].text();
  const auto entry_point = rule["entrypoint"].text();
  const auto is_model_solution = rule["model_solution"].boolean();
  check_persons(rule["authors"]);
  const std::optional<Glob> glob = read_glob(rule);
  if (!glob) return;

  bool is_used = false;
  for (Example& example : reading.problem.examples) {
    Program& program = example.program;
    if (!glob->covers(program.name.substr(program.name.find('/') + 1))) continue;
    is_used = true;
    program.language = language.value_or(program.language);
    program.entry_point = entry_point.value_or(program.entry_point);
    example.is_model_solution = is_model_solution.value_or(example.is_model_solution);
    std::ranges::copy(expectations, std::back_inserter(example.expectations));
  }
  if (!is_used) rule.warning(fmt::format("'{}' matches no submission", one_line(rule.key())));
}

/// Reports the first expectation that no result can meet along with the others.
void check_consistency(const Example& example, const Reading& reading) {
  using enum Verdict;
  const auto report = [&](const Expectation& expectation, std::string_view reason) {
    reading.diagnostics.warning(expectation.place, fmt::format("{} cannot meet its rules: {}",
                                                               example.program.name, reason));
  };
  const std::vector<TestCase>& tests = reading.problem.tests;
  std::vector<std::set<Verdict>> possible(tests.size(), {ac, wa, tle, rte});
  for (const Expectation& expectation : example.expectations) {
    if (expectation.permitted.empty()) continue;
    for (const std::size_t i : expectation.tests) {
      std::erase_if(possible[i],
                    [&](Verdict verdict) { return !expectation.permitted.contains(verdict); });
      if (possible[i].empty())
        return report(expectation, "no verdict is permitted on " + tests[i].name);
    }
  }
  for (const Expectation& expectation : example.expectations) {
    if (expectation.required.empty() || expectation.tests.empty()) continue;
    const auto can_meet = [&](std::size_t i) {
      return std::ranges::find_first_of(possible[i], expectation.required) != possible[i].end();
    };
    if (std::ranges::none_of(expectation.tests, can_meet)) {
      return report(expectation, "no required verdict is permitted");
    }
  }
}

}  // namespace

void read_examples(Version version, const Reading& reading) {
  const Entry submissions = reading.scan("submissions");
  if (!expect_folder(submissions, reading.diagnostics)) return;
  const Yaml rules = reading.load_yaml(submissions[rules_file]);
  find_examples(submissions, rules, version, reading);
  for (const Yaml& rule : rules.entries()) {
    if (rule) apply_rule(rule, reading);
  }
  for (const Example& example : reading.problem.examples) check_consistency(example, reading);
}

}  // namespace judge
