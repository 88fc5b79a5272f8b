#include "package/icpc/scoring_rules.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace judge::package {
namespace {

constexpr int max_group_score = 1'000'000'000;

void forbid_scoring_keys(const Yaml& file, std::string_view reason) {
  for (const char* key : {"max_score", "score_aggregation", "require_pass"}) {
    if (file[key]) file[key].error(fmt::format("'{}' {}", key, reason));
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
      value.error(fmt::format("'{}' is not a group before this one; those are {}", one_line(name),
                              one_line(join(names, ", "))));
    } else if (group != earlier.end() && group->aggregation != Aggregation::pass_fail) {
      value.error(fmt::format("'{}' must have pass-fail aggregation to be required", name));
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

}  // namespace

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

}  // namespace judge::package
