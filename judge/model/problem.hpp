#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "model/limits.hpp"
#include "model/program.hpp"

namespace judge {

/// The flags of the default comparison.
struct Comparison {
  bool case_sensitive = false;
  bool space_change_sensitive = false;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;
};

struct TestCase {
  /// "secret/07-tie".
  std::string name;
  fs::path input;
  fs::path answer;
  /// A folder whose files the submission finds in its working folder; empty for none.
  fs::path files;
  /// The submission's command-line arguments.
  Strings args;
  /// For the package's checker; `comparison` applies when it has none.
  Strings checker_args;
  Comparison comparison;
  /// Whether a student may see this test's data, as with a sample.
  bool is_public = false;
};

/// The program that knows the right answers. docs/kit.md has its protocol.
struct Reference {
  Program program;
  /// What it offers besides answering: "count", "list".
  Strings modes;
};

/// A package as the rest of the harness sees it, whatever its format.
struct Problem {
  /// The folder's name: "pots".
  std::string name;
  std::string title;
  /// Canonical.
  fs::path root;

  Limits limits;
  Limits compile_limits{Seconds(60), mib(2048), mib(256)};
  /// For the package's own programs.
  Limits jury_limits{Seconds(60), mib(2048), mib(8)};
  Bytes max_source_size = kib(128);
  /// The languages allowed, by id; empty for all.
  Strings languages;

  /// In package order.
  std::vector<TestCase> tests;
  /// It speaks the ICPC protocol.
  std::optional<Program> checker;
  std::optional<Reference> reference;
  /// Folders of the package on the include path of its own programs.
  std::vector<Program> include_folders;
  /// Each `{{key}}` in the package's programs stands for its value.
  std::map<std::string, std::string> constants;
};

}  // namespace judge
