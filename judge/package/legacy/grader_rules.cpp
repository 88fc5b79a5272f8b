#include "package/legacy/grader_rules.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "model/score.hpp"

namespace judge::package {
namespace {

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
      place.error(fmt::format("the default grader has no flag '{}'", one_line(flag)));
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

}  // namespace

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

}  // namespace judge::package
