#pragma once

#include <optional>
#include <string>
#include <vector>

#include "package/read_context.hpp"

// The steps of reading a package in the ICPC format, of any version.

namespace judge::package {

enum class Version { legacy, draft, current };

/// What problem.yaml says that only the later steps need.
struct Metadata {
  Version version = Version::current;
  bool is_interactive = false;
  /// Whether it asks for the package's own checker; nothing if the folders decide.
  std::optional<bool> is_custom;
  /// Whether the checker may score a test of a graded group.
  bool reports_scores = false;
  /// For every test, before those of its group.
  std::optional<Yaml> checker_flags;
};

/// problem.yaml. Gives a scoring problem an empty `scoring`, for `read_test_data` to fill.
/// Nothing if the file is missing, unreadable or of an unknown version: the rest then has no
/// meaning.
std::optional<Metadata> read_problem_yaml(const ReadContext& context);

/// The programs that domjudge-problem.ini names. Before 2025-09, it returns the time limit in
/// `.timelimit`, or else in that file.
std::optional<Seconds> read_domjudge_files(Metadata& metadata, const ReadContext& context);

/// A person, or a list of them.
void check_persons(const Yaml& persons, Severity unknown_keys = Severity::warning);

/// The validators, the grader, the visualizer and include/.
void read_programs(const Metadata& metadata, const ReadContext& context);

void read_statements(Version version, const ReadContext& context);

/// data/. It needs the checker and the input validators.
void read_test_data(const Metadata& metadata, const ReadContext& context);
/// Whether there is a testdata.yaml at or below `folder`.
bool has_legacy_settings(const FileNode& folder);
/// The judged tests of a data/ that is laid out by such files.
void read_legacy_tests(const FileNode& data, const Metadata& metadata, const ReadContext& context);

/// submissions/. It needs the tests, and to know whether the time limit is inferred.
void read_solutions(Version version, const ReadContext& context);

// What both layouts of data/ share.

constexpr std::string_view group_file = "test_group.yaml";

/// What the tests of a folder are for, which decides the files that each must have.
enum class TestUse { judging, invalid_input, known_output };

/// The tests in `folder` and its subfolders, sorted by name. Each starts from `settings`. The
/// folder's own test_group.yaml is the caller's to read.
std::vector<TestCase> read_tests(const FileNode& folder, const TestCase& settings, TestUse use,
                                 const ReadContext& context);

/// The test whose input is `input`, in `folder`. It starts from `test`.
TestCase read_test(const FileNode& input, const FileNode& folder, TestCase test, TestUse use,
                   const ReadContext& context);

bool is_input(const FileNode& entry);

/// Reports `entry`, which is no input, unless it belongs to a test in `folder`.
void check_stray_file(const FileNode& entry, const FileNode& folder, const ReadContext& context);

/// Reports the files directly in `folder` that belong to no test, or have names that leave them
/// out.
void check_stray_files(const FileNode& folder, const ReadContext& context);

void report_no_tests(const std::string& folder, const ReadContext& context);

/// Whether `entry` is a folder that may hold tests, unlike a test's own `.files`.
bool is_test_folder(const FileNode& entry);

/// The name of a test or group: the path below data/.
std::string name_in_data(const FileNode& entry);

/// The flags of the default comparison. `words` are those of `args`, a list or a text.
Comparison read_comparison(const Yaml& args, const Strings& words);

/// Overrides the settings of `test` with those that a test_group.yaml gives. Returns the file, with
/// its constants substituted and its keys checked; absent if `file` is.
Yaml apply_group_yaml(const FileNode& file, const ReadContext& context, TestCase& test);

/// Overrides them with those of the test's own YAML file.
void apply_test_yaml(const Yaml& file, const ReadContext& context, TestCase& test);

}  // namespace judge::package
