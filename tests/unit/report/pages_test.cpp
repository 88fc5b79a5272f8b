#include "report/html/pages.hpp"

#include <gmock/gmock.h>

#include <set>

#include "base/encoding.hpp"
#include "base/error.hpp"
#include "report/html/html.hpp"
#include "support/class_results.hpp"
#include "support/scratch.hpp"

namespace judge::test {
namespace {

using namespace report;

using enum Verdict;
using testing::HasSubstr;
using testing::Not;

TEST(FeedbackName, IsTheIdWhereThatIsSafeAndElseStartsLikeIt) {
  EXPECT_EQ(feedback_name("s01"), "s01.html");
  EXPECT_THAT(feedback_name("GD 01"), testing::MatchesRegex("GD_01\\+[0-9a-f]{12}\\.html"));
  EXPECT_THAT(feedback_name("学生一"), testing::StartsWith("学生一+"));
}

TEST(FeedbackName, IsSafeAndDistinctWhereCaseDoesNotCount) {
  const Strings ids =
      split_words("s01 S01 s01. s01_ s0/1 s0:1 s0\\1 .. ../s01 -rf nul COM1 com1 index a\u202Eb");
  Strings all = {"", "s01\n", std::string(300, 'a'), std::string(301, 'a'), std::string(99, '\1')};
  all.insert(all.end(), ids.begin(), ids.end());
  std::set<std::string> names = {"nul.html", "com1.html", "index.html"};
  for (const std::string& id : all) {
    const std::string name = feedback_name(id);
    EXPECT_THAT(name, testing::MatchesRegex("[a-zA-Z0-9_+][a-zA-Z0-9_+-]{0,200}\\.html"));
    EXPECT_TRUE(names.insert(lower_case(name)).second) << name;
  }
}

TEST(Feedback, IsOnePagePerStudentWithNothingOfTheOthers) {
  const Problem problem = four_test_problem();
  const HandIn work = hand_in_with(problem, {ac, wa, ac, ac});
  const Scratch folder;
  write_feedback({.problems = {&problem},
                  .students = {{"s01", "s01", {work}}, {"s02", "s02", {work}}},
                  .attention = {"is it s02's?"},
                  .changes = {{"s02", "s02", "twice", ac, wa, 100, 75}}},
                 folder.path(), {});
  EXPECT_THAT(list_folder(folder.path()),
              testing::ElementsAre(folder / "s01.html", folder / "s02.html"));
  EXPECT_THAT(read_file(folder / "s01.html"), HasSubstr("s01"));
  EXPECT_THAT(read_file(folder / "s01.html"), Not(HasSubstr("s02")));
}

TEST(Index, KeepsUsersTextFromEndingItsElementOrBreakingItsEncoding) {
  Problem problem = four_test_problem();
  const Scratch folder;
  write_index(book_full_of("</script><!-- data --><xmp>\xFF", problem), folder / "index.html");
  const std::string page = read_file(folder / "index.html");
  EXPECT_THAT(page, Not(HasSubstr("<xmp")));
  EXPECT_THAT(page, Not(HasSubstr("<!--")));
  EXPECT_TRUE(convert(page, "UTF-8"));
}

TEST(Index, ReplacesTheOldFileAndLeavesNoOther) {
  const Problem problem = four_test_problem();
  const Scratch folder;
  const fs::path file = folder.write("index.html", "old");
  write_index({.problems = {&problem}}, file);
  EXPECT_THAT(read_file(file), testing::StartsWith("<!DOCTYPE html>"));
  EXPECT_THAT(list_folder(folder.path()), testing::ElementsAre(file));
}

TEST(Index, IsAJudgeErrorWhereItCannotBeWritten) {
  const Scratch folder;
  folder.write("index.html/inside", "");
  EXPECT_THROW(write_index({}, folder / "index.html"), JudgeError);
}

Listing listing_of(const SourceFile& file) { return listings_of({file})[0]; }

TEST(Listing, ReadsOnlyAnEncodingThatIsDeclaredOrNamed) {
  EXPECT_EQ(listing_of({"a.c", "\xEF\xBB\xBF// 水\r\nx\r\n"}).text, "// 水\nx");
  SourceFile file{"a.c", "// \xE2\xE2\xEE\xE4"};
  EXPECT_EQ(listing_of(file).text, R"(// \xe2\xe2\xee\xe4)");
  EXPECT_THAT(listing_of(file).remark, testing::HasSubstr("--encoding"));
  file.encoding = "cp1251";
  EXPECT_EQ(listing_of(file).text, "// ввод");
  EXPECT_EQ(listing_of({"a.c", std::string("\xFF\xFEx\0", 4)}).text, "x");
  EXPECT_EQ(listing_of({"a.c", "// \xE9t"}).text, "// \\xe9t");
}

TEST(Listing, SaysWhenItShowsOnlyTheStart) {
  const Listing listing = listing_of({"a.c", std::string(mib(1).count, 'x')});
  EXPECT_LT(listing.text.size(), kib(257).count);
  EXPECT_EQ(listing.remark, "only the start is shown");
  EXPECT_EQ(listing_of({"a.c", "// and so on…"}).remark, "");
}

TEST(Listing, OfManyLongFilesStaysShortAndKeepsTheShortOneWhole) {
  std::vector<SourceFile> files(30, {"long.h", std::string(130'000, '"')});
  files.push_back({"main.c", std::string(5000, 'x')});
  std::size_t shown = 0;
  for (const Listing& listing : listings_of(files)) shown += listing.text.size();
  EXPECT_LT(shown, kib(257).count);
  EXPECT_EQ(listings_of(files).back().text, files.back().bytes);
}

}  // namespace
}  // namespace judge::test
