#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "explaining/graded_submission.hpp"
#include "explaining/slips/change.hpp"
#include "explaining/slips/lenient_judge.hpp"
#include "explaining/slips/variant.hpp"

namespace judge::explaining {
namespace {

/// A guess is tried on this many failed tests, as the program may be wrong on some anyway.
constexpr std::size_t most_probes = 2;

/// How a variant fares, and what had to be forgiven.
struct Trial {
  SubmissionResult result;
  Changes changes;
  /// The problem with the files that the program uses, if they are the wrong ones.
  grading::Prepared lenient;
};

auto passed(const SubmissionResult& result) {
  return std::ranges::count(result.tests, Verdict::ac, &TestResult::verdict);
}

bool floods_standard_error(const TestResult& test) {
  return (test.verdict == Verdict::ole || test.verdict == Verdict::tle) && test.evidence &&
         test.evidence->errors.ends_with("…");
}

class SlipSearch {
 public:
  explicit SlipSearch(const GradedSubmission& graded) : graded_(graded), judge_(graded) {}

  std::optional<Advice> run() {
    if (graded_.result.verdict == Verdict::ce) {
      const std::optional<Variant> variant = variant_that_builds(graded_);
      if (!variant) return std::nullopt;
      const BuiltVariant built = build_variant(graded_, *variant);
      if (!built) return std::nullopt;
      return advise(*variant, with_other_files(built, regrade(built)));
    }
    const Variant plain{&graded_.language()};
    const BuiltVariant as_it_is = build_variant(graded_, plain);
    if (!as_it_is) throw JudgeError("it no longer builds");
    const Trial forgiven = with_other_files(as_it_is, forgive(as_it_is));

    const Variant variant{
        .language = plain.language,
        .mends = find_habits(graded_.source, *plain.language, graded_.result.compiler_output),
        .is_muted = std::ranges::any_of(graded_.result.tests, floods_standard_error)};
    if (forgiven.result.verdict != Verdict::ac && !variant.simpler().empty()) {
      if (const BuiltVariant built = build_variant(graded_, variant)) {
        const bool helps = passes_a_failed_test(context(built, forgiven.lenient), forgiven.result);
        const Trial trial = helps ? regrade(built, forgiven.lenient) : forgiven;
        const Trial best = with_other_files(built, trial);
        if (passed(best.result) > passed(forgiven.result)) return advise(variant, best);
      }
    }
    return passed(forgiven.result) > passed(graded_.result) ? advise(plain, forgiven)
                                                            : std::nullopt;
  }

 private:
  grading::TestContext context(const BuiltVariant& built, const grading::Prepared& lenient) const {
    return {graded_.lease, lenient ? *lenient : graded_.problem, built.program()};
  }

  Trial conclude(const grading::Prepared& lenient,
                 const std::function<TestResult(std::size_t)>& judge_one) {
    judge_.take_changes();
    Trial trial{graded_.regrade(judge_one), judge_.take_changes(), lenient};
    if (lenient) {
      trial.changes.insert(trial.changes.begin(),
                           change_of_files(graded_.source, lenient->io(), graded_.problem.io()));
    }
    return trial;
  }

  Trial regrade(const BuiltVariant& built, const grading::Prepared& lenient = nullptr) {
    return conclude(lenient,
                    [&](std::size_t i) { return judge_.judge(context(built, lenient), i); });
  }

  /// The program as it is need not run again where nothing could be forgiven.
  Trial forgive(const BuiltVariant& built) {
    if (std::ranges::none_of(graded_.result.tests, LenientJudge::may_forgive))
      return {graded_.result};
    Trial trial = conclude(nullptr, [&](std::size_t i) {
      const TestResult& before = graded_.result.tests[i];
      const bool stands = before.verdict != Verdict::skipped && !LenientJudge::may_forgive(before);
      return stands ? before : judge_.judge(context(built, nullptr), i);
    });
    // A program that is right by chance has no slip.
    if (trial.changes.empty()) return {graded_.result};
    return trial;
  }

  bool passes_a_failed_test(const grading::TestContext& variant, const SubmissionResult& before) {
    std::size_t probes = 0;
    for (std::size_t i = 0; i < before.tests.size() && probes < most_probes; ++i) {
      if (!is_failed(before.tests[i].verdict)) continue;
      ++probes;
      if (judge_.judge(variant, i).verdict == Verdict::ac) return true;
    }
    return false;
  }

  Trial with_other_files(const BuiltVariant& built, Trial best) {
    if (best.result.verdict == Verdict::ac || best.lenient ||
        !std::holds_alternative<BatchTask>(graded_.problem.task))
      return best;
    Problem changed = graded_.problem;
    for (const NamedFiles& guess : guess_files(graded_.source, graded_.problem.io())) {
      std::get<BatchTask>(changed.task).io = guess;
      const grading::Prepared lenient = grading::PreparedProblem::of(changed);
      if (!passes_a_failed_test(context(built, lenient), best.result)) continue;
      Trial trial = regrade(built, lenient);
      if (passed(trial.result) > passed(best.result)) return trial;
    }
    return best;
  }

  /// Whether it passes what `trial` did, with no more forgiven.
  bool does_as_well(const Variant& variant, const Trial& trial) {
    const BuiltVariant built = build_variant(graded_, variant);
    if (!built) return false;
    judge_.take_changes();
    for (std::size_t i = 0; i < trial.result.tests.size(); ++i) {
      if (trial.result.tests[i].verdict == Verdict::ac &&
          judge_.judge(context(built, trial.lenient), i).verdict != Verdict::ac) {
        return false;
      }
    }
    return judge_.take_changes().size() + (trial.lenient ? 1 : 0) <= trial.changes.size();
  }

  /// What was needed once stays needed, so each change is tried only once.
  Variant simplest(Variant variant, const Trial& trial) {
    for (std::size_t needed = 0;;) {
      std::vector<Variant> simpler = variant.simpler();
      while (needed < simpler.size() && !does_as_well(simpler[needed], trial)) ++needed;
      if (needed == simpler.size()) return variant;
      variant = std::move(simpler[needed]);
    }
  }

  std::optional<Advice> advise(const Variant& variant, const Trial& trial) {
    Changes changes = simplest(variant, trial).changes(graded_);
    append(changes, trial.changes);
    if (changes.empty()) return std::nullopt;
    Advice advice{.score_without = trial.result.score};
    for (const Change& change : changes) {
      if (!advice.text.empty()) advice.text += "; ";
      advice.text += change.text;
      if (change.line == 0) continue;
      advice.text += graded_.source.files.size() == 1
                         ? fmt::format(" (line {})", change.line)
                         : fmt::format(" ({}:{})", one_line(change.file), change.line);
      if (advice.line > 0) continue;
      advice.file = change.file;
      advice.line = change.line;
    }
    advice.text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(advice.text[0])));
    return advice;
  }

  const GradedSubmission& graded_;
  LenientJudge judge_;
};

}  // namespace

std::optional<Advice> find_slips(const GradedSubmission& graded) {
  return SlipSearch(graded).run();
}

}  // namespace judge::explaining
