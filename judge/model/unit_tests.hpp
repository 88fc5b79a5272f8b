#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.hpp"
#include "model/program.hpp"

namespace judge {

/// Picks unit tests by name. `*` stands for any text, and `?` for one character.
struct TestPattern {
  std::string text;
  Place place;
  /// For each test that it is the first to fit.
  double points = 0;
};

/// A file of unit tests. It is built apart from the others.
struct TestFile {
  Program program;
  /// Whether students may see its text: it has tests, and all are public. False until the tests
  /// are listed.
  bool is_public = false;
};

/// The teacher's tests of functions and classes, which a problem has in place of test data. Its
/// `tests` and `scoring` are empty until `grading::settle` has listed them.
struct UnitTests {
  /// The id of a row in the table of frameworks.
  std::string framework;
  Place framework_place;
  std::vector<TestFile> sources;
  /// What students are given and do not hand in: headers, sources, data. One file each.
  std::vector<Program> given;
  /// The other files in the folders of `sources`, such as helpers. They may hold secrets.
  std::vector<Program> nearby;
  std::vector<TestPattern> public_tests;
  /// Empty for equal shares of 100.
  std::vector<TestPattern> points;
};

}  // namespace judge
