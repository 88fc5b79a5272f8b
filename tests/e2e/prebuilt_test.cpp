// The bundled problems' programs come with the product, and serve only their very own source.

#include "e2e/judge.hpp"

namespace judge::test {
namespace {

class Prebuilt : public testing::Test {
 protected:
  /// Calls a `judge` with a cache of its own.
  Outcome call(Strings arguments, const fs::path& program = judge_path()) const {
    arguments.insert(arguments.begin(), program);
    return run_process(arguments, for_judge({.environment = {"XDG_CACHE_HOME=" + cache.string()}}));
  }

  std::size_t programs_built() const {
    const fs::recursive_directory_iterator files(cache);
    return std::count_if(begin(files), end(files), [](const fs::directory_entry& file) {
      return file.is_regular_file() && file.path().filename() == "program";
    });
  }

  Scratch scratch;
  const fs::path cache = scratch / "cache";
  const std::string solution = bundled("pots") / "submissions/accepted/until_eof.c";
};

TEST_F(Prebuilt, ProgramsLeaveOnlyTheSubmissionsToCompile) {
  EXPECT_TRUE(ends(call({"run", "pots", solution, "--explain"}), 0));
  EXPECT_TRUE(ends(
      call({"run", "maze", bundled("maze") / "submissions/accepted/from_goal.c", "--explain"}), 0));
  EXPECT_TRUE(ends(call({"stress", "puzzle",
                         bundled("puzzle") / "submissions/accepted/named_files.c", "--runs", "5"}),
                   0));
  EXPECT_EQ(programs_built(), 3);
}

TEST_F(Prebuilt, ACopyOfAProblemHasThemUntilItsSourceChanges) {
  const fs::path copy = scratch / "pots";
  fs::copy(bundled("pots"), copy, fs::copy_options::recursive);
  EXPECT_TRUE(ends(call({"run", copy, solution}), 0));
  EXPECT_EQ(programs_built(), 1);
  write_file(copy / "output_validator/checker.cpp", "int main() { return 43; }");
  EXPECT_TRUE(ends(call({"run", copy, solution}), 1, "WA"));
}

TEST_F(Prebuilt, AChangedKitIsCompiled) {
  const fs::path built = judge_path().parent_path().parent_path(), prefix = scratch / "prefix";
  fs::create_directories(prefix / "bin");
  fs::create_directories(prefix / "share");
  fs::copy_file(judge_path(), prefix / "bin/judge");
  fs::create_directory_symlink(built / "libexec", prefix / "libexec");
  fs::copy(built / "share/judge", prefix / "share/judge", fs::copy_options::recursive);
  const fs::path header = prefix / "share/judge/reference/pots/rules.hpp";
  ASSERT_FALSE(fs::is_symlink(prefix / "share/judge/reference"));
  write_file(header, read_file(header) + "#error the kit has changed\n");
  EXPECT_TRUE(
      ends(call({"run", "pots", solution}, prefix / "bin/judge"), 3, "the kit has changed"));
}

}  // namespace
}  // namespace judge::test
