// The pages under a mouse, a keyboard and the browser's own buttons.

#include "pages.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

const std::string is_closed = "!document.querySelector('dialog').open && !/student/.test(location)";

TEST_F(Pages, FoldsAndLinksInsideASubmissionWork) {
  open(small_class());
  click("#scoreboard td a");
  EXPECT_FALSE(reader->sees(".tests"));
  click("dialog summary");
  click(".tests tr:nth-child(3) a");
  EXPECT_THAT(text("#test"), HasSubstr("output of secret/3-huge"));
  click(".pager a");
  EXPECT_THAT(text("#test"), HasSubstr("output of secret/2-tie"));
  click("dialog .heading a");
  reader->await("document.title === 'Feedback for s1'");
  reader->travel(-1);
  EXPECT_THAT(text("#test"), HasSubstr("output of secret/2-tie"));
}

TEST_F(Pages, IndexLinksToEachStudentsPage) {
  open(small_class());
  search("s10");
  click("#scoreboard td:last-child a");
  reader->await("document.title === 'Feedback for s10'");
  EXPECT_THAT(text("main"), HasSubstr("no program found"));
}

TEST_F(Pages, HeatMapFollowsTheScoreboardAndOpensTheTestThatIsClicked) {
  open(small_class());
  click("#scoreboard th.number button");
  click(cell(1, 2));
  EXPECT_THAT(text("dialog h2"), StartsWith("s1 11"));
  EXPECT_THAT(texts("#test pre"),
              ElementsAre("input of secret/3-huge", "output of secret/3-huge",
                          "answer of secret/3-huge", "errors of secret/3-huge"));
}

TEST_F(Pages, HeatMapIsReachedAndOpenedByKeysAndGetsTheFocusBack) {
  open(small_class());
  click("#problems button");
  reader->press("Tab");
  reader->press("ArrowRight", 2);
  reader->press("ArrowDown", 9);
  EXPECT_EQ(text("#pointed"), "s10: no program found");
  open(small_class());
  click("#problems button");
  reader->press("Tab");
  reader->press("ArrowRight", 2);
  reader->press("Enter");
  EXPECT_THAT(text("#test"), HasSubstr("output of secret/3-huge"));
  reader->press("Escape");
  reader->await(is_closed);
  reader->press("ArrowDown");
  EXPECT_THAT(text("#pointed"), StartsWith("s2: accepted · secret/3-huge"));
}

TEST_F(Pages, HeatMapOfALargeClassGoesOnToItsLastRow) {
  ClassResults book = small_class();
  book.students.resize(50, book.students[0]);
  open(book);
  click("#problems button");
  reader->press("Tab");
  reader->press("ArrowDown", 49);
  EXPECT_THAT(text("#pointed"), StartsWith("s10: "));
}

TEST_F(Pages, HeatMapSaysThatItIsFilteredAndStillCountsTheClass) {
  open(small_class());
  EXPECT_FALSE(reader->sees("#filtered"));
  search("11");
  EXPECT_THAT(text("#filtered"), HasSubstr("1 of 4 students match “11”"));
  click("#filtered button");
  EXPECT_EQ(listed().size(), 4);
  search("11");
  click(cell(0, 2));
  reader->press("Escape");
  reader->await(is_closed);
  reader->press("End");
  EXPECT_THAT(text("#pointed"), HasSubstr("3 of 3 in the class passed"));
}

TEST_F(Pages, ReloadingAndGoingBackKeepThePlace) {
  open(small_class());
  search("s1");
  click("#scoreboard th:first-child button");
  click("#scoreboard td a");
  browser->reload();
  EXPECT_THAT(text("dialog h2"), StartsWith("s10 学 #4"));
  EXPECT_THAT(listed(), ElementsAre("s10", "s1"));
  reader->travel(-1);
  reader->await(is_closed);
  EXPECT_THAT(listed(), ElementsAre("s10", "s1"));
  reader->travel(-1);
  EXPECT_THAT(listed(), ElementsAre("s1", "s10"));
  EXPECT_EQ(reader->value("#search", "value"), "s1");
  reader->travel(-1);
  EXPECT_EQ(listed().size(), 4);
}

TEST_F(Pages, ABookmarkOpensItsTestAndClosingItStaysInTheReport) {
  open(small_class());
  click(cell(0, 2));
  const Json bookmark = browser->evaluate("location.href");
  open_feedback("11");
  browser->call("Page.navigate", {{"url", bookmark}});
  reader->await("document.querySelector('#test') !== null");
  EXPECT_THAT(text("#test"), HasSubstr("output of secret/3-huge"));
  click("dialog .heading button");
  reader->await(is_closed);
  EXPECT_EQ(listed().size(), 4);
}

TEST_F(Pages, ASubmissionClosesOnAClickOutsideButNotOnADragThatEndsThere) {
  const Reader::Point outside{20, 300};
  open(small_class());
  click("#scoreboard td a");
  reader->drag(reader->middle_of("#test h3"), outside);
  EXPECT_TRUE(reader->sees("dialog"));
  reader->click(outside);
  reader->await(is_closed);
}

TEST_F(Pages, AdviceLeadsToItsMarkedLineOnBothPages) {
  const auto follow = [](const std::string& link) {
    const auto top = [] { return reader->value(".listing mark", "getBoundingClientRect().top"); };
    EXPECT_THAT(texts(".listing mark"), ElementsAre("  return a[100];\n"));
    EXPECT_GT(top(), 900);
    click(link);
    EXPECT_THAT(top().get<double>(), AllOf(testing::Gt(80), testing::Lt(880)));
  };
  open(rich_class());
  click("#scoreboard td a");
  follow(".advice button");
  open_feedback("11");
  follow(".advice a");
}

}  // namespace
}  // namespace judge::test
