#include "report/explanation.hpp"

#include <fmt/core.h>

#include "report/stress.hpp"

namespace judge {

std::string advice_text(const Advice& advice, const SubmissionResult& result) {
  if (!advice.score_without) return advice.text;
  return fmt::format("{}; without this slip it scores {}, not {}", advice.text,
                     short_decimal(*advice.score_without), short_decimal(result.score.value_or(0)));
}

std::string explanation_text(const SubmissionResult& result, Style style) {
  if (!result.explanation) return "";
  const Explanation& explanation = *result.explanation;
  const bool accepted = result.verdict == Verdict::ac;
  std::string text;
  if (const std::optional<CounterExample>& example = explanation.counter_example) {
    text = fmt::format(
        "{} {}\n{}\n",
        style.bold(accepted ? "It passes the tests, but not this input:" : "Counter-example:"),
        style.paint(example->verdict, to_string(example->verdict)), counter_example_text(*example));
  } else if (explanation.inputs_tried > 0) {
    text = fmt::format("No failure in {}.\n", counted(explanation.inputs_tried, "generated input"));
  }
  for (const Advice& advice : explanation.advice) {
    text += "Advice: " + advice_text(advice, result) + "\n";
  }
  return text;
}

}  // namespace judge
