#include "authoring/verify/expectation.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace judge::authoring {
namespace {

std::string either(const std::set<Verdict>& verdicts) {
  Strings names;
  for (const Verdict verdict : verdicts) names.emplace_back(to_string(verdict));
  return join(names, " or ");
}

/// One expectation, held against one result.
class Rule {
 public:
  Rule(const JurySolution& solution, const Expectation& expectation, const SubmissionResult& result)
      : expectation_(expectation), result_(result), place_{solution.program.name} {
    const Place& origin = expectation.place;
    origin_ = origin.line > 0 ? fmt::format("{}:{}", origin.file, origin.line) : origin.file;
    if (!expectation.scope.empty()) scope_ = " of " + expectation.scope;
    for (const std::size_t i : expectation.tests) {
      if (result.tests[i].verdict != Verdict::skipped) tests_.push_back(&result.tests[i]);
    }
  }

  void check_permitted(Findings& found) const {
    if (expectation_.permitted.empty()) return;
    for (const TestResult* test : tests_) {
      if (expectation_.permitted.contains(as_in_icpc(test->verdict))) continue;
      const std::string rule =
          fmt::format("{} permits only {}", origin_, either(expectation_.permitted));
      Finding finding{
          .place = place_,
          .message = fmt::format("{} on {}, but {}{}{}", to_string(test->verdict), test->name, rule,
                                 test->message.empty() ? "" : ": ", test->message),
          .kind = place_.file + rule,
          .tests = {test->name}};
      if (const auto& evidence = test->evidence) {
        finding.excerpts = {excerpt_of("Input", Blob::of(evidence->input)),
                            excerpt_of("Output", Blob::of(evidence->output))};
      }
      found.push_back(std::move(finding));
    }
  }

  void check_required(Findings& found) const {
    const auto meets = [&](const TestResult* test) {
      return expectation_.required.contains(as_in_icpc(test->verdict));
    };
    if (expectation_.required.empty() || std::ranges::any_of(tests_, meets)) return;
    found.push_back({place_, fmt::format("no test{} gives {}, which {} requires", scope_,
                                         either(expectation_.required), origin_)});
  }

  void check_message(Findings& found) const {
    const std::string wanted = one_line(expectation_.message, 1000);
    const auto meets = [&](const TestResult* test) { return contains(test->message, wanted); };
    if (wanted.empty() || std::ranges::any_of(tests_, meets)) return;
    found.push_back({place_, fmt::format("no test{} gives the message '{}', which {} requires",
                                         scope_, wanted, origin_)});
  }

  void check_scores(Findings& found) const {
    if (expectation_.scope.empty()) check_score(result_.score.value_or(0), "", found);
    for (const GroupResult& group : result_.groups) {
      if (!contains(expectation_.groups, group.name)) continue;
      check_score(group.score, " on " + group.name, found);
    }
  }

  void check_partial(Findings& found) const {
    const double score = result_.score.value_or(0);
    if (!expectation_.is_partial || (result_.verdict == Verdict::ac && score < result_.max_score))
      return;
    found.push_back(
        {place_,
         fmt::format("it gets {} and scores {}, but {} requires AC with less than the maximum",
                     to_string(result_.verdict), short_decimal(score, 6), origin_)});
  }

 private:
  void check_score(double score, std::string_view where, Findings& found) const {
    if (!expectation_.score) return;
    constexpr double rounding = 1e-6;
    const auto [least, most] = *expectation_.score;
    if (score >= least - rounding && score <= most + rounding) return;
    const std::string range =
        short_decimal(least, 6) + (least == most ? "" : " to " + short_decimal(most, 6));
    found.push_back({place_, fmt::format("it scores {}{}, but {} requires {}",
                                         short_decimal(score, 6), where, origin_, range)});
  }

  const Expectation& expectation_;
  const SubmissionResult& result_;
  Place place_;
  std::string origin_;
  std::string scope_;
  std::vector<const TestResult*> tests_;
};

}  // namespace

Findings unmet_expectations(const JurySolution& solution, const SubmissionResult& result) {
  Findings found;
  for (const Expectation& expectation : solution.expectations) {
    const Rule rule(solution, expectation, result);
    rule.check_permitted(found);
    rule.check_required(found);
    rule.check_message(found);
    rule.check_scores(found);
    rule.check_partial(found);
  }
  return found;
}

}  // namespace judge::authoring
