// The checker must accept the jury's answers and be right about the known outputs. In its audit,
// it must accept the optimal answers that the reference lists, reject its near misses, and survive
// junk.

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "authoring/perturb.hpp"
#include "authoring/validation.hpp"
#include "authoring/verify/context.hpp"

namespace judge::authoring {
namespace {

constexpr std::size_t answers_per_test = 8;
constexpr std::size_t misses_per_test = 24;
constexpr std::size_t tests_given_junk = 8;

/// What the checker made of an output, its own failure included.
struct CheckerResult {
  std::string message;
  bool is_accepted = false;
  /// The score or multiplier that it gave an accepted output; 1 if it gave none.
  double merit = 0;
  bool has_failed = false;

  /// Accepted, and for no fewer points than `other`.
  bool is_as_good_as(const CheckerResult& other) const {
    constexpr double rounding = 1e-6;
    return is_accepted && merit >= other.merit - rounding * std::max(1.0, std::abs(other.merit));
  }
};

/// Throws JudgeError only when the host fails.
CheckerResult try_checker(grading::Jury& jury, const TestCase& test, const checking::TestData& data,
                          const Blob& output) {
  try {
    const checking::Check check = jury.check(test, data, output);
    // It throws for the score files that would make grading fail.
    test_score(test, check.accepted, check.scores);
    if (!check.accepted) return {check.message};
    const std::string score = check.scores.score.value_or(check.scores.multiplier.value_or("1"));
    const double merit = check.scores.points.value_or(parse_decimal(trim(score)).value_or(1));
    return {.message = "it scores " + short_decimal(merit, 6), .is_accepted = true, .merit = merit};
  } catch (const JuryError& error) {
    return {.message = error.what(), .has_failed = true};
  }
}

/// The input, the output and the jury's answer.
std::vector<Excerpt> excerpts_of(const checking::TestData& data, const Blob& output) {
  return {excerpt_of("Input", data.input), excerpt_of("Output", output),
          excerpt_of("Jury's answer", data.answer)};
}

/// Each answer is checked with the other as the jury's, since a checker may accept whatever is at
/// least as good as the jury's.
std::optional<std::string> disagreement(grading::Jury& jury, const TestCase& test,
                                        const checking::TestData& data, const CheckerResult& own,
                                        const Blob& reference) {
  const CheckerResult forward = try_checker(jury, test, data, reference);
  if (!forward.is_as_good_as(own)) return "as an output, the reference's gets: " + forward.message;
  const CheckerResult backward = try_checker(jury, test, {data.input, reference}, data.answer);
  if (!backward.is_as_good_as(own)) return "as an output, this one gets: " + backward.message;
  return std::nullopt;
}

void verify_answer(const VerifyContext& context, VerifyStep& step, const TestCase& test) {
  const checking::TestData data = grading::load_test(test);
  const Place place = context.place_of(test.answer);
  const CheckerResult own = try_checker(step.jury, test, data, data.answer);
  std::vector<Excerpt> shown{excerpt_of("Input", data.input),
                             excerpt_of("Jury's answer", data.answer)};
  if (!own.is_accepted) {
    return step.blame(test, place, "answer not accepted",
                      "the checker does not accept the jury's own answer: " + own.message, shown);
  }
  if (!step.problem.authoring.reference) return;
  const auto reference = step.ask_reference(test, [&] { return step.jury.answer(data.input); });
  if (!reference) return;
  if (const auto reason = disagreement(step.jury, test, data, own, *reference)) {
    shown.push_back(excerpt_of("Reference's answer", *reference));
    step.blame(test, place, "answer disagrees",
               "this answer disagrees with the reference; " + *reason, shown);
  }
}

bool answers_are_outputs(const VerifyContext& context, const Tests& tests) {
  grading::Lease lease(context.scheduler.pool());
  grading::Jury jury(lease, *context.problem);
  // A hint such as "impossible" may happen to be an output, so most must be.
  const auto accepted = std::ranges::count_if(tests, [&](const TestCase* test) {
    const checking::TestData data = grading::load_test(*test);
    return try_checker(jury, *test, data, data.answer).is_accepted;
  });
  return 2 * accepted > std::ssize(tests);
}

void verify_known_output(const VerifyContext& context, VerifyStep& step, const KnownOutput& known) {
  const TestCase& test = known.test;
  const checking::TestData data = grading::load_test(test);
  if (const auto fault = input_fault(step.jury, *context.problem, test, data.input)) {
    step.found.push_back({context.place_of(test.input),
                          "this input is invalid: " + *fault,
                          {excerpt_of("Input", data.input)}});
    return;
  }
  const Blob output = load_bytes(known.output, max_test_file_size);
  const CheckerResult outcome = try_checker(step.jury, test, data, output);
  if (!outcome.has_failed && outcome.is_accepted == known.is_valid) return;
  const std::string fault = outcome.has_failed ? "this output gets no verdict"
                            : known.is_valid   ? "this valid output is rejected"
                                               : "this invalid output is accepted";
  step.blame(test, context.place_of(known.output), fault,
             outcome.is_accepted ? fault : fault + ": " + outcome.message,
             excerpts_of(data, output));
}

/// The checker on one test.
class Trial {
 public:
  Trial(VerifyStep& step, const TestCase& test)
      : step_(step),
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
      blame(outcome.has_failed ? "fails on" : "rejects", "another optimal answer", outcome, output);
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
    return step_.ask_reference(test_, question).value_or(std::vector<checking::Record>());
  }

  std::vector<checking::Record> optimal_answers() {
    return ask([&] { return step_.jury.list(data_.input, answers_per_test); });
  }

  void try_wrong(const Corruption& wrong) {
    const Blob output = Blob::of(wrong.text);
    const CheckerResult outcome = try_checker(step_.jury, test_, data_, output);
    if (outcome.has_failed) {
      blame("fails on", wrong.name, outcome, output);
    } else if (wrong.is_surely_wrong && outcome.is_as_good_as(own_)) {
      blame("accepts", wrong.name, {}, output);
    }
  }

  void blame(std::string_view verb, std::string_view what, const CheckerResult& outcome,
             const Blob& output) {
    const Program* checker = step_.problem.checker();
    const std::string fault =
        fmt::format("{} {} {}", checker ? "the checker" : "the default comparison", verb, what);
    step_.blame(test_, {checker ? checker->name : "problem.yaml"}, fault,
                fmt::format("{} on {}{}{}", fault, test_.name, outcome.message.empty() ? "" : ": ",
                            outcome.message),
                excerpts_of(data_, output));
  }

  VerifyStep& step_;
  const TestCase& test_;
  checking::TestData data_;
  CheckerResult own_;
};

/// Tries the checker on `outputs`, such as "near misses", which a sound one `verb`, such as
/// "rejects". They come from the reference in its `mode`, unless that is empty.
void run_round(VerifyContext& context, const Tests& tests, const std::string& mode,
               const std::string& outputs, std::string_view verb,
               const std::function<std::size_t(Trial&)>& play) {
  const auto& reference = context.problem->authoring.reference;
  if (!mode.empty() && !(reference && contains(reference->modes, mode))) {
    if (!context.problem->checker()) return;
    return context.omit("the checker on " + outputs,
                        fmt::format("there is no reference with the mode '{}' to run", mode));
  }
  std::atomic<std::size_t> tried = 0;
  Findings found = context.for_each("Checker: " + outputs, tests.size(), [&](VerifyStep& step) {
    Trial trial(step, *tests[step.index]);
    tried += play(trial);
  });
  if (tried == 0 && found.empty()) {
    return context.omit("the checker on " + outputs, "the reference lists none for this data");
  }
  context.conclude(found, fmt::format("the checker {} {}: {} tried", verb, outputs, tried.load()));
}

}  // namespace

Tests verify_answers(VerifyContext& context, const Tests& valid) {
  if (valid.empty()) {
    context.omit("the answers", "no input is valid");
    return {};
  }
  if (context.problem->authoring.answers_may_be_hints && !answers_are_outputs(context, valid)) {
    context.omit("the answers",
                 "most are no valid outputs, so they are taken for hints to the checker");
    return {};
  }
  Tests answered(valid.size());
  Findings found = context.for_each("Answers", valid.size(), [&](VerifyStep& step) {
    verify_answer(context, step, *valid[step.index]);
    if (step.found.empty()) answered[step.index] = valid[step.index];
  });
  const bool has_reference = context.problem->authoring.reference.has_value();
  context.conclude(found, fmt::format("the jury's answer is accepted{} on {}",
                                      has_reference ? ", and agrees with the reference," : "",
                                      counted(valid.size(), "test")));
  if (!has_reference) {
    context.omit("the answers against a reference", "there is no reference to run");
  }
  std::erase(answered, nullptr);
  return answered;
}

void verify_known_outputs(VerifyContext& context) {
  const std::vector<KnownOutput>& outputs = context.problem->authoring.known_outputs;
  if (outputs.empty()) return;
  Findings found = context.for_each("Outputs", outputs.size(), [&](VerifyStep& step) {
    verify_known_output(context, step, outputs[step.index]);
  });
  context.conclude(found, fmt::format("the checker is right about {} in data/",
                                      counted(outputs.size(), "known output")));
}

void audit_checker(VerifyContext& context, const Tests& answered) {
  if (answered.empty()) {
    context.omit("the checker's audit", "no test has a sound input and answer");
    return;
  }
  run_round(context, answered, "list", "other optimal answers", "accepts",
            &Trial::try_other_answers);
  run_round(context, answered, "near-misses", "near misses", "rejects", &Trial::try_near_misses);
  if (!context.problem->checker()) return;
  FormatTraits answers;
  for (const TestCase* test : answered) answers.include(load_test_file(test->answer));
  run_round(context, spread_over(answered, tests_given_junk), "", "junk outputs", "withstands",
            [&](Trial& trial) { return trial.try_junk(answers); });
}

}  // namespace judge::authoring
