// The audit: the checker must accept the optimal answers that the reference lists, reject its near
// misses, and survive junk.

#include <fmt/core.h>

#include <algorithm>
#include <atomic>

#include "authoring/verify/checker_result.hpp"
#include "authoring/verify/context.hpp"
#include "authoring/verify/corruption.hpp"
#include "grading/run/test_run.hpp"

namespace judge::authoring {
namespace {

constexpr std::size_t answers_per_test = 8;
constexpr std::size_t misses_per_test = 24;
constexpr std::size_t tests_given_junk = 8;

/// The checker on one test.
class Trial {
 public:
  Trial(const Problem& problem, VerifyContext::Step& step, const TestCase& test)
      : problem_(problem),
        step_(step),
        test_(test),
        data_(grading::load_test(test)),
        own_(try_checker(step.jury, test, data_, data_.answer)) {}

  /// Each of these returns how many outputs it tried.
  std::size_t try_other_answers() {
    const std::string answer = data_.answer.read();
    std::size_t tried = 0;
    for (const checking::Record& other : optimal_answers()) {
      if (other.text == answer) continue;
      ++tried;
      const Blob output = Blob::of(other.text);
      const CheckerResult outcome = try_checker(step_.jury, test_, data_, output);
      if (outcome.is_as_good_as(own_)) continue;
      blame(outcome.has_failed() ? "fails on" : "rejects", "another optimal answer", outcome,
            output);
    }
    return tried;
  }

  std::size_t try_near_misses() {
    const auto misses = ask([&] { return step_.jury.near_misses(data_.input, misses_per_test); });
    for (const checking::Record& miss : misses) {
      try_wrong({miss.label.empty() ? "a near miss" : fmt::format("a near miss ({})", miss.label),
                 miss.text});
    }
    return misses.size();
  }

  std::size_t try_junk(const FormatTraits& answers) {
    const std::string answer = data_.answer.read();
    Strings all_answers;
    if (step_.jury.offers("list")) {
      for (const checking::Record& listed : optimal_answers()) all_answers.push_back(listed.text);
      if (all_answers.size() == answers_per_test) all_answers.clear();
      if (!all_answers.empty()) all_answers.push_back(answer);
    }
    const std::vector<Corruption> junk = junk_outputs(answer, answers, all_answers);
    for (const Corruption& corruption : junk) try_wrong(corruption);
    return junk.size();
  }

 private:
  template <class Ask>
  std::vector<checking::Record> ask(Ask question) {
    return ask_reference(problem_, test_, step_.found, question)
        .value_or(std::vector<checking::Record>());
  }

  std::vector<checking::Record> optimal_answers() {
    return ask([&] { return step_.jury.list(data_.input, answers_per_test); });
  }

  void try_wrong(const Corruption& wrong) {
    const Blob output = Blob::of(wrong.text);
    const CheckerResult outcome = try_checker(step_.jury, test_, data_, output);
    if (outcome.has_failed()) {
      blame("fails on", wrong.name, outcome, output);
    } else if (wrong.is_surely_wrong && outcome.is_as_good_as(own_)) {
      blame("accepts", wrong.name, {outcome.kind}, output);
    }
  }

  void blame(std::string_view verb, std::string_view what, const CheckerResult& outcome,
             const Blob& output) {
    const std::string fault = fmt::format(
        "{} {} {}", problem_.checker() ? "the checker" : "the default comparison", verb, what);
    step_.found.push_back({{problem_.checker() ? problem_.checker()->name : "problem.yaml"},
                           fmt::format("{} on {}{}{}", fault, test_.name,
                                       outcome.message.empty() ? "" : ": ", outcome.message),
                           excerpts_of(data_, output),
                           fault,
                           {test_.name}});
  }

  const Problem& problem_;
  VerifyContext::Step& step_;
  const TestCase& test_;
  checking::TestData data_;
  CheckerResult own_;
};

struct Round {
  /// "near misses".
  std::string outputs;
  /// What a sound checker does with them.
  std::string verb;
  std::function<std::size_t(Trial&)> play;
};

void run_round(VerifyContext& context, const Tests& tests, const Round& round) {
  std::atomic<std::size_t> tried = 0;
  Findings found =
      context.for_each("Checker: " + round.outputs, tests.size(), [&](VerifyContext::Step& step) {
        Trial trial(*context.problem, step, *tests[step.index]);
        tried += round.play(trial);
      });
  if (tried == 0 && found.empty()) {
    context.report.omit("the checker on " + round.outputs,
                        "the reference lists none for this data");
    return;
  }
  context.report.conclude(std::move(found), fmt::format("the checker {} {}: {} tried", round.verb,
                                                        round.outputs, tried.load()));
}

void run_reference_round(VerifyContext& context, const Tests& tests, const std::string& mode,
                         const Round& round) {
  const Problem& problem = *context.problem;
  if (problem.authoring.reference && contains(problem.authoring.reference->modes, mode)) {
    run_round(context, tests, round);
  } else if (problem.checker()) {
    context.report.omit("the checker on " + round.outputs,
                        fmt::format("there is no reference with the mode '{}' to run", mode));
  }
}

}  // namespace

void audit_checker(VerifyContext& context, const Tests& answered) {
  if (answered.empty()) {
    context.report.omit("the checker's audit", "no test has a sound input and answer");
    return;
  }
  run_reference_round(context, answered, "list",
                      {"other optimal answers", "accepts", &Trial::try_other_answers});
  run_reference_round(context, answered, "near-misses",
                      {"near misses", "rejects", &Trial::try_near_misses});
  if (!context.problem->checker()) return;
  FormatTraits answers;
  for (const TestCase* test : answered) answers.include(load_test_file(test->answer));
  run_round(context, spread_over(answered, tests_given_junk),
            {"junk outputs", "withstands", [&](Trial& trial) { return trial.try_junk(answers); }});
}

}  // namespace judge::authoring
