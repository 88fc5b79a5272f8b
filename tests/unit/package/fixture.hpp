#pragma once

#include <gmock/gmock.h>

#include "package/package.hpp"
#include "support/scratch.hpp"

namespace judge::test {

/// A package with a problem.yaml and no tests, for a test to add to.
class PackageTest : public testing::Test {
 protected:
  PackageTest() { describe(""); }

  /// Writes problem.yaml. `more` starts on line 5.
  void describe(const std::string& more) const {
    write("problem.yaml",
          "problem_format_version: 2025-09\nname: Sum\nuuid: x\n"
          "limits: {time_limit: 2}\n" +
              more);
  }
  void write(const std::string& name, std::string_view bytes = "") const {
    scratch.write(root / name, bytes);
  }
  void add_tests(const Strings& names) const {
    for (const std::string& name : names) {
      write("data/" + name + ".in");
      write("data/" + name + ".ans");
    }
  }
  void link(const std::string& name, const fs::path& target) const {
    fs::create_directories((root / name).parent_path());
    fs::create_symlink(target, root / name);
  }

  /// Fails the test on any diagnostic.
  Problem read(const package::ReadOptions& options = {}) const {
    EXPECT_THAT(mistakes(options), testing::IsEmpty());
    Diagnostics diagnostics;
    return package::read_package(root, diagnostics, options);
  }
  Strings mistakes(const package::ReadOptions& options = {}) const {
    Diagnostics diagnostics;
    package::read_package(root, diagnostics, options);
    Strings lines;
    for (const Diagnostic& diagnostic : diagnostics.all()) lines.push_back(to_string(diagnostic));
    return lines;
  }
  /// Expects one diagnostic that starts with each of `starts`, and no others.
  void expect_mistakes(const Strings& starts) const {
    std::vector<testing::Matcher<std::string>> matchers;
    for (const std::string& start : starts) matchers.emplace_back(testing::StartsWith(start));
    EXPECT_THAT(mistakes(), testing::UnorderedElementsAreArray(matchers));
  }

  Scratch scratch;
  fs::path root = scratch / "my 题目/sum";
};

/// The same with one secret test.
class SmallPackageTest : public PackageTest {
 protected:
  SmallPackageTest() { add_tests({"secret/1"}); }
};

inline Program or_none(const Program* program) { return program ? *program : Program(); }

}  // namespace judge::test
