#include "marking/people.hpp"

#include <gmock/gmock.h>

namespace judge::marking {
namespace {

using testing::ElementsAre;

/// "ID NAME" for each, and "-" after one who has left.
std::vector<std::string> after(const std::vector<Person>& listed, const Renames& renames) {
  std::vector<Person> people{{"001", "Student A"}, {"002", "Student B"}};
  EXPECT_EQ(follow_roster(people, listed, true), renames);
  std::vector<std::string> lines;
  lines.reserve(people.size());
  for (const Person& each : people)
    lines.push_back(each.id + " " + each.name + (each.has_left ? "-" : ""));
  return lines;
}

TEST(People, TakeACorrectedNameOrId) {
  EXPECT_THAT(after({{"001", "Student Z"}, {"202", "Student B"}}, {{"002", "202"}}),
              ElementsAre("001 Student Z", "202 Student B"));
}

TEST(People, KeepTheZerosThatASpreadsheetDropped) {
  EXPECT_THAT(after({{"1", "Student Z"}, {"2", "Student B"}}, {}),
              ElementsAre("001 Student Z", "002 Student B"));
}

TEST(People, FollowTheirNamesWhenIdsWereSwapped) {
  EXPECT_THAT(after({{"002", "Student A"}, {"001", "Student B"}}, {{"001", "002"}, {"002", "001"}}),
              ElementsAre("002 Student A", "001 Student B"));
}

TEST(People, AreNotGuessedAmongNamesakes) {
  EXPECT_THAT(after({{"7", "Student A"}, {"8", "Student A"}, {"002", "Student B"}}, {}),
              ElementsAre("7 Student A", "8 Student A", "002 Student B", "001 Student A-"));
}

TEST(People, WhoLeftGiveUpAnIdThatIsNowAnothers) {
  EXPECT_THAT(after({{"001", "Student B"}}, {{"001", "001 (left)"}, {"002", "001"}}),
              ElementsAre("001 Student B", "001 (left) Student A-"));
}

}  // namespace
}  // namespace judge::marking
