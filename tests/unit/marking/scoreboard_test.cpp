#include "marking/scoreboard.hpp"

#include "unit/marking/classroom.hpp"

namespace judge::marking {
namespace {

using std::chrono::minutes;

class Scoreboard : public testing::Test, protected Classroom {
 protected:
  Scoreboard() {
    record.assignment = {.start = Time(), .board = Board::icpc};
    set("x", std::nullopt);
    set("y", std::nullopt);
    record.people = {{"a", "a"}, {"b", "b"}, {"c", "c"}, {"teacher", "", Role::teacher}};
  }

  void send(const std::string& student, const std::string& problem, int minute, Verdict verdict,
            double score = 0) {
    Classroom::send(student, verdict, score, Time(minutes(minute)) + std::chrono::seconds(59),
                    problem);
  }

  /// "RANK STUDENT POINTS PENALTY" for each row.
  Strings rows() const {
    Strings lines;
    for (const BoardRow& row : scoreboard(book(Time(minutes(90))), true)) {
      lines.push_back(join({std::to_string(row.rank), row.student, short_decimal(row.points),
                            std::to_string(row.penalty.count())},
                           " "));
    }
    return lines;
  }
};

TEST_F(Scoreboard, ChargeTwentyMinutesForEachRejectionBeforeASolution) {
  for (const Verdict verdict : {Verdict::wa, Verdict::ce, Verdict::je, Verdict::tle})
    send("a", "x", 1, verdict);
  send("a", "x", 10, Verdict::ac);
  send("a", "x", 11, Verdict::wa);
  send("a", "y", 12, Verdict::wa);
  send("b", "x", 49, Verdict::ac);
  send("teacher", "x", 1, Verdict::ac);
  EXPECT_THAT(rows(), testing::ElementsAre("1 b 1 49", "2 a 1 50", "3 c 0 0"));
}

TEST_F(Scoreboard, BreakATieByTheEarlierLastSolutionAndElseShareTheRank) {
  for (const auto& [student, first] : {std::pair("a", 5), {"b", 10}, {"c", 10}}) {
    send(student, "x", first, Verdict::ac);
    send(student, "y", 30 - first, Verdict::ac);
  }
  EXPECT_THAT(rows(), testing::ElementsAre("1 b 2 30", "1 c 2 30", "3 a 2 30"));
}

TEST_F(Scoreboard, ShowAFrozenResultAsOneThatWaits) {
  record.assignment.freeze = Time(minutes(60));
  send("a", "x", 60, Verdict::ac);
  send("a", "x", 61, Verdict::ce);
  send("b", "x", 60, Verdict::pending);
  send("b", "x", 61, Verdict::wa);
  for (const BoardRow& row : scoreboard(book(Time(minutes(90))), true)) {
    EXPECT_EQ(std::tuple(row.rank, row.cells[0].judged, row.cells[0].pending),
              std::tuple(1, 0, row.student == "c" ? 0 : 2));
  }
}

TEST_F(Scoreboard, ByPointsTakeTheBestOrTheLast) {
  record.assignment.board = Board::points;
  send("a", "x", 1, Verdict::wa, 70);
  send("a", "x", 2, Verdict::wa, 20);
  send("b", "y", 3, Verdict::wa, 30);
  EXPECT_THAT(rows(), testing::ElementsAre("1 a 70 0", "2 b 30 0", "3 c 0 0"));
  record.assignment.counts_last = true;
  EXPECT_THAT(rows(), testing::ElementsAre("1 b 30 0", "2 a 20 0", "3 c 0 0"));
}

TEST_F(Scoreboard, CountsWhatTheGradesCountOnTime) {
  record.assignment.problems[0].due = parse_time("1970-01-01 00:10:59 UTC");
  record.decisions = {{.student = "b", .due = parse_time("1970-01-01 01:00 UTC")}};
  Classroom::send("a", Verdict::ac, 100, at("1970-01-01 00:10:59") + std::chrono::milliseconds(500),
                  "x");
  send("b", "x", 30, Verdict::ac);
  send("c", "x", 30, Verdict::ac);
  EXPECT_THAT(rows(), testing::ElementsAre("1 a 1 10", "2 b 1 30", "3 c 0 0"));
}

TEST_F(Scoreboard, ShowsATeamsWorkForEachMember) {
  enrol("ID,Group\na,Red\nb,Red\nc,Blue\n");
  send("a", "x", 5, Verdict::ac);
  EXPECT_THAT(rows(), testing::ElementsAre("1 a 1 5", "1 b 1 5", "3 c 0 0"));
}

}  // namespace
}  // namespace judge::marking
