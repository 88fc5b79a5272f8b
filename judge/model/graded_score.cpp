#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "base/error.hpp"
#include "model/score.hpp"

namespace judge {
namespace {

Verdict combined_verdict(const GraderRules& rules, const std::vector<GraderResult>& parts) {
  using enum Verdict;
  const auto has = [&](Verdict verdict) {
    return std::ranges::count(parts, verdict, &GraderResult::verdict) > 0;
  };
  const auto first = std::ranges::find_if(parts, is_failed, &GraderResult::verdict);
  if (first == parts.end() || rules.verdict == GraderRules::Verdicts::always_accept) return ac;
  if (rules.accepts_if_any_is && has(ac)) return ac;
  if (rules.verdict == GraderRules::Verdicts::first_error) return first->verdict;
  for (const Verdict verdict : {rte, mle, tle, ole}) {
    if (has(verdict)) return verdict;
  }
  return wa;
}

double combined_score(GraderRules::Scores mode, const std::vector<GraderResult>& parts) {
  using enum GraderRules::Scores;
  if (mode == min) return std::ranges::min(parts, {}, &GraderResult::score).score;
  if (mode == max) return std::ranges::max(parts, {}, &GraderResult::score).score;
  double total = 0;
  for (const GraderResult& part : parts) total += part.score;
  return mode == average ? total / static_cast<double>(parts.size()) : total;
}

class Folding {
 public:
  Folding(const CustomGrader& custom, SubmissionResult& result)
      : custom_(custom), result_(result) {}

  GraderResult grade_group(const TestGroup& group) {
    const GraderRules& rules = group.grader;
    const std::size_t position = result_.groups.size();
    std::vector<GraderResult> parts;
    for (std::size_t next = group.begin; next < group.end;) {
      const TestGroup* inner = inner_group(group, next);
      TestResult& test = result_.tests[next];
      parts.push_back(inner != nullptr ? grade_group(*inner) : grade_test(group, test));
      next = inner != nullptr ? inner->end : next + 1;
      if (parts.back().verdict == Verdict::ac || !rules.stops_at_rejection) continue;
      skip_from(group, next, inner != nullptr ? inner->name : test.name);
      break;
    }
    const GraderResult grade =
        rules.is_custom ? custom_(rules.args, parts) : default_grade(rules, std::move(parts));
    if (grade.verdict == Verdict::ac && (grade.score < rules.least || grade.score > rules.most)) {
      throw JuryError("data/{} scores {}, outside its range of {} to {}", printable(group.name),
                      grade.score, rules.least, rules.most);
    }
    if (!group.name.empty()) {
      result_.groups.insert(result_.groups.begin() + static_cast<std::ptrdiff_t>(position),
                            {group.name, grade.verdict, grade.score, group.max_score});
    }
    return grade;
  }

 private:
  static GraderResult grade_test(const TestGroup& group, TestResult& test) {
    if (test.verdict == Verdict::skipped) {
      test = TestResult{.name = test.name, .verdict = Verdict::je, .message = "it was never run"};
    }
    if (test.verdict == Verdict::je) throw JudgeError(failure_line(test));
    const GraderRules& rules = group.grader;
    const bool accepted = test.verdict == Verdict::ac;
    const double score = test.score.value_or(accepted ? rules.accept_score : rules.reject_score);
    if (!accepted && score != rules.reject_score) {
      throw JuryError("{}: the checker gave {} to an output that it rejected", printable(test.name),
                      score);
    }
    test.score = score;
    test.max_score = rules.max_test_score;
    return {test.verdict, score};
  }

  void skip_from(const TestGroup& group, std::size_t first, const std::string& rejected) {
    const std::string reason = "judging stopped at " + printable(rejected);
    for (TestResult& test : std::span(result_.tests).subspan(first, group.end - first)) {
      test = TestResult{.name = test.name, .verdict = Verdict::skipped, .message = reason};
    }
    list_skipped(group, first);
  }

  void list_skipped(const TestGroup& group, std::size_t first) {
    for (const TestGroup& inner : group.groups) {
      if (inner.begin < first) continue;
      result_.groups.push_back({inner.name, Verdict::skipped, 0, inner.max_score});
      list_skipped(inner, first);
    }
  }

  const CustomGrader& custom_;
  SubmissionResult& result_;
};

}  // namespace

GraderResult default_grade(const GraderRules& rules, std::vector<GraderResult> parts) {
  if (rules.counts_only_last) parts = {parts.back()};
  // Six decimals, as the format's own grader prints: a sum of thirds stays inside its range.
  const double score = combined_score(rules.score, parts);
  return {combined_verdict(rules, parts),
          parse_decimal(fmt::format("{:f}", score)).value_or(score)};
}

void fold_graded(const TestGroup& root, const CustomGrader& custom, SubmissionResult& result) {
  const GraderResult grade = Folding(custom, result).grade_group(root);
  result.verdict = grade.verdict;
  result.score = grade.verdict == Verdict::ac ? grade.score : 0;

  const std::vector<TestResult>& tests = result.tests;
  auto blamed = grade.verdict == Verdict::ac
                    ? tests.end()
                    : std::ranges::find(tests, grade.verdict, &TestResult::verdict);
  if (blamed == tests.end()) blamed = std::ranges::find_if(tests, is_failed, &TestResult::verdict);
  if (blamed != tests.end()) {
    result.message = failure_line(*blamed);
  } else {
    result.message =
        grade.verdict == Verdict::ac ? "" : "the problem's grader rejected the results";
  }
}

bool is_cut_off(const TestGroup& group, const std::vector<TestResult>& tests, std::size_t index) {
  if (group.grader.stops_at_rejection) {
    for (std::size_t i = group.begin; i < index; ++i) {
      if (is_failed(tests[i].verdict) && inner_group(group, i) == nullptr) return true;
    }
  }
  const TestGroup* inner = inner_group(group, index);
  return inner != nullptr && is_cut_off(*inner, tests, index);
}

std::string failure_line(const TestResult& test) {
  return fmt::format("{}: {}", printable(test.name),
                     test.message.empty() ? describe(test.verdict) : test.message);
}

}  // namespace judge
