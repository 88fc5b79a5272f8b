#include <gmock/gmock.h>

#include "base/error.hpp"
#include "marking/decisions_yaml.hpp"
#include "unit/marking/classroom.hpp"

namespace judge::marking {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::ThrowsMessage;

std::string with_decision(std::string_view text, const std::string& name, const Decision& entry) {
  return with_decisions(text, name, {entry});
}

TEST(DecisionsFile, GivesBackAnyTextThatWasWritten) {
  for (const char* text : {"007", "null", "~", "true", "- a: b # c", "two\nlines\n", " '\"\\ ",
                           "学生 é", "*x", "1e3", "\x1b[31m", "a\r\nb"}) {
    const Decision written{.student = text, .problem = text, .use = text, .comment = text};
    const Decision read = parse_decisions(with_decision("", "d.yaml", written), "d.yaml").at(0);
    EXPECT_EQ(Strings({read.student, read.problem, read.use.value(), read.comment.value()}),
              Strings(4, text));
  }
}

TEST(DecisionsFile, KeepsWhatAPersonWroteAroundTheEntryThatChanges) {
  const std::string text =
      "\uFEFFdecisions:\r\n# By e-mail.\r\n- {student: s01, excuse: yes}  # ill\r\n"
      "- student: s02\r\n  # Ask again.\r\n  due: 2026-10-08 12:00\r\n- student: s03\r\n  is: 7";
  const std::string edited = with_decision(text, "d.yaml", {.student = "s02", .comment = "Hi"});
  EXPECT_THAT(edited, AllOf(HasSubstr("# By e-mail.\n- {student: s01, excuse: yes}  # ill\n"),
                            HasSubstr("# Ask again."), Not(HasSubstr("due"))));
  EXPECT_EQ(parse_decisions(edited, "d.yaml").size(), 3);
  EXPECT_EQ(parse_decisions(with_decision(edited, "d.yaml", {.student = "s01"}), "d.yaml").size(),
            2);
}

TEST(DecisionsFile, LosesNoDecisionWhateverItsLayout) {
  for (const char* text :
       {"decisions: [{student: a, excuse: true}, {student: b, is: x}]",
        "decisions:\n- {student: a, excuse: true}\n- {student: b, is: x}\nversion: 1",
        "decisions:\n-\n  student: a\n  excuse: true\n-\n  student: b\n  is: x\n..."}) {
    const Decisions read =
        parse_decisions(with_decision(text, "d.yaml", {.student = "a", .is = "y"}), "d.yaml");
    ASSERT_EQ(read.size(), 2) << text;
    EXPECT_EQ(decision_text(read[0]) + ", " + decision_text(read[1]),
              "is the roster's x, is the roster's y");
  }
}

TEST(DecisionsFile, NamesTheLineOfEveryMistake) {
  const char* text =
      "decisions:\n- {student: a, pionts: 3}\n- {student: b, points: 3}\n"
      "- {student: c, due: Friday}\n- {student: a, excuse: true}\n- {excuse: true}\n";
  EXPECT_THAT([&] { parse_decisions(text, "d.yaml"); },
              ThrowsMessage<InputError>(AllOf(
                  HasSubstr("d.yaml:2: unknown key 'pionts'; did you mean 'points'?"),
                  HasSubstr("d.yaml:3: a decision on files"), HasSubstr("d.yaml:4: 'due' must be"),
                  HasSubstr("d.yaml:5: line 2 is about"), HasSubstr("d.yaml:6: 'student' is"))));
}

Classroom two_problems() {
  Classroom room;
  room.set("maze", 60);
  const HandIn missing{.result = {.problem = "maze", .verdict = Verdict::missing, .score = 0}};
  room.record.intake.submitters = {{"s01", "Student A", {room.downloaded("s01", 100), missing}}};
  room.record.intake.choices["s01"].sources = {{"v1/pots.c", "2"}};
  room.enrol("ID,Name\ns01,Student A\ns02,Student B\ns03,Student B\n");
  return room;
}

TEST(Admit, RefusesWithWhatWouldBeRight) {
  const std::pair<Decision, const char*> wishes[] = {
      {{.student = "s001", .excuses = true}, "did you mean 's01'?"},
      {{.student = "Student B", .excuses = true}, "ids s02, s03"},
      {{.student = "s01", .problem = "post", .excuses = true}, "did you mean 'pots'?"},
      {{.student = "s01", .problem = "pots", .use = "pot.c"}, "only 'v1/pots.c'"},
      {{.student = "s01", .problem = "pots", .points = 41}, "worth 40"},
      {{.student = "s01", .points = 5}, "which problem"},
      {{.student = "s01", .is = "r71"}, "no row with the id 'r71'"},
      {{.student = "s01", .problem = "pots", .points = -5}, "must be from 0"},
      {{.student = "s01", .problem = "pots", .add = 1e9}, "must be from"},
      {{.student = "s01"}, "say what you decide"}};
  for (const auto& wish : wishes) {
    EXPECT_THAT([&] { admit(wish.first, two_problems().book()); },
                ThrowsMessage<InputError>(HasSubstr(wish.second)));
  }
}

TEST(Admit, TakesANameAndTheEndOfAPath) {
  const Decision entry =
      admit({.student = "Student A", .problem = "pots", .use = "pots.c"}, two_problems().book())
          .at(0);
  EXPECT_EQ(Strings({entry.student, entry.use.value(), entry.seen}),
            Strings({"s01", "v1/pots.c", "2"}));
}

TEST(Admit, SpreadsDaysLateOverWhatWasHandedIn) {
  const Decisions entries = admit({.student = "s01", .days_late = 2}, two_problems().book());
  ASSERT_EQ(entries.size(), 1);
  EXPECT_EQ(entries[0].problem, "pots");
}

TEST(Admit, RefusesWhatTheFileWould) {
  for (const char* entry : {"points: -5", "add: 1e9", "days_late: -1", "use: a.c, replace: b.c"}) {
    const std::string text = std::string("decisions: [{student: a, problem: b, ") + entry + "}]";
    EXPECT_THROW(parse_decisions(text, "d.yaml"), InputError) << entry;
  }
}

TEST(TakeBack, LeavesTheOtherDecisions) {
  Classroom room = two_problems();
  room.decide({.student = "s01", .problem = "pots", .points = 5, .comment = "Hm."});
  room.decide({.student = "s01", .comment = "Hello."});
  const auto standing = [&](const Retraction& retraction) {
    room.write(taken_back(room.book(), retraction));
    Strings texts;
    for (const Decision& each : room.record.decisions) texts.push_back(decision_text(each));
    return texts;
  };
  using testing::UnorderedElementsAre;
  EXPECT_THAT(standing({"s01", "pots", "points"}),
              UnorderedElementsAre("comment \"Hm.\"", "comment \"Hello.\""));
  EXPECT_THAT(standing({"s01", "", "comment", true}), UnorderedElementsAre("comment \"Hm.\""));
  EXPECT_THROW(standing({"s01", "", "pionts"}), InputError);
  EXPECT_THAT(standing({"Student A"}), testing::IsEmpty());
}

}  // namespace
}  // namespace judge::marking
