#include <gmock/gmock.h>

#include "report/explanation.hpp"

namespace judge::report {
namespace {

using testing::ElementsAre;

HandIn failing_on(const std::string& input, Verdict verdict = Verdict::wa) {
  HandIn hand_in;
  hand_in.result.verdict = verdict;
  hand_in.result.explanation = Explanation{.counter_example = CounterExample{input}};
  return hand_in;
}

Strings groups_of(const std::vector<Student>& students) {
  const ClassResults book{.problems = {nullptr, nullptr}, .students = students};
  Strings lines;
  for (const CounterGroup& group : counter_groups(book)) {
    lines.push_back(std::to_string(group.problem) + " " + group.example->input +
                    (group.accepted ? " accepted:" : ":"));
    for (const Student* student : group.students) lines.back() += " " + student->id;
  }
  return lines;
}

TEST(CounterGroups, JoinsStudentsWhoFailOneProblemOnOneInputLargestFirst) {
  EXPECT_THAT(groups_of({{"a", "", {failing_on("x"), failing_on("y")}},
                         {"b", "", {failing_on("y"), failing_on("y", Verdict::rte)}},
                         {"c", "", {HandIn(), HandIn()}}}),
              ElementsAre("1 y: a b", "0 x: a", "0 y: b"));
}

TEST(CounterGroups, KeepsAcceptedProgramsApart) {
  EXPECT_THAT(groups_of({{"a", "", {failing_on("x"), HandIn()}},
                         {"b", "", {failing_on("x", Verdict::ac), HandIn()}}}),
              ElementsAre("0 x: a", "0 x accepted: b"));
}

}  // namespace
}  // namespace judge::report
