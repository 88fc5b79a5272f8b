#include "package/links.hpp"

#include "base/error.hpp"
#include "fixture.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A package whose checker links a header from the folder around it.
class LinksOutward : public SmallPackageTest {
 protected:
  LinksOutward() {
    write("../headers/codes.h", "shared");
    link("output_validator/codes.h", "../../headers/codes.h");
  }

  void expect_refused(const package::ReadOptions& options = {.only_judges = true}) const {
    EXPECT_THAT(mistakes(options),
                ElementsAre(testing::StartsWith("output_validator/codes.h: this leads outside")));
  }
  void aim_at(const fs::path& target) const {
    fs::remove(root / "output_validator/codes.h");
    link("output_validator/codes.h", target);
  }
};

TEST_F(LinksOutward, LeadIntoTheContestThatEitherFileMarks) {
  expect_refused();
  for (const char* mark : {"../contest.yaml", "../problems.yaml"}) {
    write(mark);
    const Problem problem = read();
    EXPECT_EQ(package::load_program(problem, *problem.checker()).files.at(0).bytes, "shared");
    EXPECT_THAT(package::secret_paths(problem), testing::Contains(problem.root.parent_path()));
    fs::remove(root / mark);
  }
}

TEST_F(LinksOutward, DoNotLeadPastTheContestOrToItsHiddenFiles) {
  write("../contest.yaml");
  write("../.git/config");
  fs::create_symlink(scratch.write("key", ""), root / "../headers/onward.h");
  for (const char* target : {"../../../key", "../../.git/config", "../../headers/onward.h"}) {
    aim_at(target);
    expect_refused();
  }
}

TEST_F(LinksOutward, TakeNeitherAnAssignmentNorAFolderFurtherUpForAContest) {
  scratch.write("contest.yaml", "id: far");
  expect_refused();
  for (const char* assignment : {"problems: [sum]", "problems: [{path: sum}]"}) {
    write("../contest.yaml", assignment);
    expect_refused();
  }
  write("../contest.yaml", "problems: [{letter: A, short-name: sum}]");
  EXPECT_THAT(mistakes(), IsEmpty());
}

TEST_F(LinksOutward, LeadIntoTheFolderThatIsNamedAndNoOther) {
  const Problem problem = read({.link_folder = root / "../headers"});
  EXPECT_THAT(package::secret_paths(problem),
              ElementsAre(problem.root, problem.root.parent_path() / "headers/codes.h"));
  write("../head/other.h");
  expect_refused({.link_folder = root / "../head"});
  EXPECT_THROW(mistakes({.link_folder = root / "../nowhere"}), InputError);
}

TEST_F(LinksOutward, AreResolvedInACopyOnlyIfTheyMayBeFollowed) {
  write("../contest.yaml");
  link("shared", "../headers");
  link("private", scratch.write("key", ""));
  const Problem problem = read();
  const Scratch copy;
  package::copy_link(problem, "shared", copy.path());
  package::copy_link(problem, "private", copy.path());
  EXPECT_FALSE(fs::is_symlink(copy / "shared"));
  EXPECT_EQ(read_file(copy / "shared/codes.h"), "shared");
  EXPECT_TRUE(fs::is_symlink(copy / "private"));
}

TEST_F(LinksOutward, AContestIsNoPackage) {
  write("../contest.yaml");
  root = root.parent_path();
  EXPECT_THAT(mistakes(), ElementsAre(HasSubstr("this is a contest")));
}

}  // namespace
}  // namespace judge::test
