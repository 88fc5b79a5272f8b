#include "support/class_results.hpp"

#include "model/score.hpp"

namespace judge::test {

Problem four_test_problem(const std::string& name) {
  return {.name = name,
          .tests = {{.name = "sample/1-shown", .is_public = true},
                    {.name = "secret/2-tie"},
                    {.name = "secret/3-huge"},
                    {.name = "secret/4-empty"}}};
}

HandIn hand_in_with(const Problem& problem, const std::vector<Verdict>& verdicts) {
  HandIn hand_in{.source = {"main.c", {{"main.c", "int main() {\n  return 0;\n}\n"}}},
                 .result = {.problem = problem.name, .source = "main.c", .language = "c"}};
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    const std::string& name = problem.tests.at(i).name;
    TestResult test{.name = name, .verdict = verdicts[i], .cpu = Seconds(0.123), .memory = mib(7)};
    if (test.verdict != Verdict::ac) {
      test.message = "message of " + name;
      test.evidence = {"input of " + name, "output of " + name, "answer of " + name,
                       "errors of " + name};
    }
    hand_in.result.tests.push_back(test);
  }
  fold_results(problem, Credit::partial, hand_in.result);
  return hand_in;
}

ClassResults book_full_of(const std::string& text, Problem& problem) {
  problem.name = problem.title = text;
  for (TestCase& test : problem.tests) test.name += text;
  HandIn failing = hand_in_with(problem, std::vector(problem.tests.size(), Verdict::wa));
  failing.source = {text, {{text, text}}};
  failing.result.language = failing.result.compiler = failing.result.compiler_output = text;
  failing.result.notes = {text};
  failing.result.explanation = {
      {{text, 100}},
      CounterExample{text, text, text, text, Verdict::wa, text, false, Picture{text, text}}};
  failing.result.groups = {{text}};
  for (TestResult& test : failing.result.tests) test.evidence = {text, text, text, text};
  failing.comment = text;
  failing.marked = {.raw = 0, .adjustments = {{text, 1}}, .points = 1, .max_points = 100};
  const HandIn open{.result = unjudged(problem, Verdict::attention, text),
                    .candidates = {failing.source},
                    .for_student = text,
                    .commands = {text}};
  return {.problems = {&problem},
          .students = {{text + "1", text, {failing}, {text}}, {text + "2", text, {open}}},
          .attention = {text},
          .changes = {{text + "1", text, text, Verdict::ac, Verdict::wa, 100, 0}},
          .isolation = text,
          .title = text,
          .decisions = {{text, text, text, text, text}},
          .notices = {text}};
}

}  // namespace judge::test
