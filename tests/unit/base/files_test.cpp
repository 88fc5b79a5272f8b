#include "base/files.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "support/scratch.hpp"

namespace judge {
namespace {

using testing::ElementsAre;

TEST(Files, AreReplacedWithNothingLeftBeside) {
  const test::Scratch scratch;
  const fs::path file = scratch.write("新 folder/a", "old");
  replace_file(file, "new");
  EXPECT_EQ(read_file(file), "new");
  EXPECT_THAT(list_folder(file.parent_path()), ElementsAre(file));
}

TEST(Files, AreReplacedWithTheModeThatIsAskedFor) {
  const test::Scratch scratch;
  const fs::path file = scratch.write("passwords.csv", "old");
  replace_file(file, "new", 0600);
  EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(Files, StayAsTheyWereIfTheirReplacementFailsHalfway) {
  const test::Scratch scratch;
  const fs::path file = scratch.write("a", "old");
  const auto produce = [](const WritePiece& write) {
    write("ne");
    throw JudgeError("no more");
  };
  EXPECT_THROW(replace_file(file, produce), JudgeError);
  EXPECT_EQ(read_file(file), "old");
  EXPECT_THAT(list_folder(scratch.path()), ElementsAre(file));
}

TEST(Files, LoseTheirByteOrderMarkOnlyAsText) {
  const test::Scratch scratch;
  const fs::path file = scratch.write("a", "\uFEFFx");
  EXPECT_EQ(read_text(file), "x");
  EXPECT_EQ(read_file(file), "\uFEFFx");
}

TEST(Files, FailAsTheUsersFaultToReadAndTheHostsToWrite) {
  const test::Scratch scratch;
  const fs::path file = scratch.write("a", "123");
  EXPECT_THROW(read_file(file, {2}), InputError);
  EXPECT_THROW(list_folder(file), InputError);
  EXPECT_THROW(write_file(file / "b", ""), JudgeError);
}

TEST(ListFolder, IsSortedAndEmptyForAMissingFolder) {
  const test::Scratch scratch;
  for (const char* name : {"b", "c", "a"}) scratch.write(name, "");
  EXPECT_THAT(list_folder(scratch.path()),
              ElementsAre(scratch / "a", scratch / "b", scratch / "c"));
  EXPECT_TRUE(list_folder(scratch / "gone").empty());
}

TEST(IsWithin, ComparesWholeNames) {
  EXPECT_TRUE(is_within("/a/b", "/a/b/"));
  EXPECT_TRUE(is_within("/a/b/..c", "/a/b"));
  EXPECT_FALSE(is_within("/a/bc", "/a/b"));
  EXPECT_FALSE(is_within("/a/b/../c", "/a/b"));
}

TEST(TemporaryFolder, IsRemovedWithItsContents) {
  const fs::path file = test::Scratch().write("a/b", "");
  EXPECT_FALSE(fs::exists(file.parent_path().parent_path()));
}

}  // namespace
}  // namespace judge
