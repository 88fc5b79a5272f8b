#include "authoring/stress/counter_example.hpp"

#include "grading/run/fairness.hpp"

namespace judge::authoring {

CounterExample counter_example(const checking::TestData& data, const grading::Judged& judged) {
  return {data.input.read(),
          judged.output.head(mib(1)),
          data.answer.read(),
          judged.errors.head(kib(16)),
          judged.result.verdict,
          judged.result.message,
          false,
          std::nullopt,
          judged.result.team_message};
}

std::optional<CounterExample> try_input(const grading::TestContext& context, const TestCase& test,
                                        const GeneratedTest& candidate, Seconds* cpu) {
  const checking::TestData data = candidate.data();
  const grading::Judged judged = grading::judge_test(context, test, data);
  const TestResult& result = judged.result;
  if (cpu != nullptr) *cpu = result.cpu;
  if (result.verdict == Verdict::ac) return std::nullopt;
  const Seconds limit = context.limits_for(test).time;
  if (result.verdict == Verdict::tle && result.cpu > limit &&
      result.cpu < limit * grading::most_overrun) {
    return std::nullopt;
  }
  return counter_example(data, judged);
}

}  // namespace judge::authoring
