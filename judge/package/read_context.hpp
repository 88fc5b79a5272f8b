#pragma once

#include <functional>
#include <string>

#include "base/diagnostics.hpp"
#include "base/yaml.hpp"
#include "model/problem.hpp"
#include "package/file_node.hpp"
#include "package/package.hpp"

// The steps of reading a package. Each fills in its part of the Problem and carries on past
// mistakes.

namespace judge::package {

struct ReadContext {
  Problem& problem;
  Diagnostics& diagnostics;
  const ReadOptions& options;
  /// What the user named: the package, or a file in it.
  fs::path named;

  bool has(const std::string& name) const {
    std::error_code error;
    return fs::exists(fs::symlink_status(problem.root / name, error));
  }

  FileNode scan(const std::string& name) const { return package::scan(problem, name, diagnostics); }

  /// Absent unless `file` is a file.
  Yaml load_yaml(const FileNode& file) const {
    return expect_file(file, diagnostics) ? Yaml::load(file.path, file.name, diagnostics)
                                          : Yaml::parse("", file.name, diagnostics);
  }

  /// The YAML file `name`, for a look that reports to `faults` instead.
  Yaml peek_yaml(const std::string& name, Diagnostics& faults) const;
  /// Nothing, after a report, if it is too large or cannot be read; also if it is absent.
  std::optional<std::string> read_text(const FileNode& file, Bytes most) const;

  using IsNeeded = std::function<bool(const Place&)>;
  /// Runs a step that reads a part which judging does not need. Under `only_judges` its errors
  /// become warnings, except where `is_needed`. Returns whether any did.
  bool read_aside(const std::function<void()>& step, const IsNeeded& is_needed = {}) const;
};

/// Every package is read as a batch task, until a reader has found what makes it another.
inline BatchTask& batch_task(Problem& problem) { return std::get<BatchTask>(problem.task); }
/// Makes the task interactive, if there is an `interactor`. Its checker and passes must be known.
void set_interactor(const std::optional<Program>& interactor, const ReadContext& context);

/// For a format that states no limit on output: raises it until no right answer is too long.
void allow_for_answers(Problem& problem);

inline Program program_at(const FileNode& entry) {
  return {.name = entry.name, .path = entry.path};
}

/// Of the ICPC format.
enum class Version { legacy, draft, current };

constexpr int max_seconds = 24 * 60 * 60;
constexpr std::size_t default_passes = 2;
constexpr const char* interactive_has_no_files =
    "named input and output files are not supported in an interactive problem";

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

/// The keys of problem.yaml that 2025-09 has dropped.
void read_legacy_keys(const Yaml& file, Metadata& metadata, const ReadContext& context);
/// The programs that domjudge-problem.ini names. Before 2025-09, it returns the time limit in
/// `.timelimit`, or else in that file.
std::optional<Seconds> read_domjudge_files(Metadata& metadata, const ReadContext& context);

/// For a package that states no time limit, the one in the problems.yaml of the contest around it.
void read_contest_time_limit(const ReadContext& context);

/// The keys of problem.yaml that say who wrote a problem and who may use it.
void check_credits(const Yaml& file, Severity unknown_keys);
/// A person, or a list of them.
void check_persons(const Yaml& persons, Severity unknown_keys = Severity::warning);

/// The validators, the grader, the visualizer and include/.
void read_programs(const Metadata& metadata, const ReadContext& context);

void read_statements(Version version, const ReadContext& context);

/// judge.yaml, which may accompany a package of any format. The caller reads `format_keys`
/// from the result, which is absent if the file cannot be used.
Yaml read_judge_yaml(const ReadContext& context, Strings format_keys = {});

/// The items of a list, or a lone value.
std::vector<Yaml> one_or_many(const Yaml& value);
/// The file or folder that `value` names, or `text` within it; absent after a mistake.
FileNode find_entry(const Yaml& value, const ReadContext& context,
                    std::optional<std::string> text = {});
/// The same, and a folder is a mistake.
FileNode find_file(const Yaml& value, const ReadContext& context, const std::string& path);
/// A list, or one line of words.
Strings read_words(const Yaml& value);

/// data/. It needs the checker and the input validators.
void read_test_data(const Metadata& metadata, const ReadContext& context);
/// Whether there is a testdata.yaml at or below `folder`.
bool has_legacy_settings(const FileNode& folder);
/// The judged tests of a data/ that is laid out by such files.
void read_legacy_tests(const FileNode& data, const Metadata& metadata, const ReadContext& context);

/// submissions/. It needs the tests, and to know whether the time limit is inferred.
void read_solutions(Version version, const ReadContext& context);

// The other formats, each as a whole.

void read_polygon(const ReadContext& context);
void read_plain_folder(const ReadContext& context);
/// Whether judge.yaml has `unit_tests`, or cannot be read to tell. It reports nothing.
bool has_unit_tests(const ReadContext& context);
void read_unit_test_folder(const ReadContext& context);

/// Reports what would cost every student a test, in any format: data or a jury's program past a
/// stated limit, and text that was saved as UTF-16 or with DOS's end-of-file mark.
void check_usable(const ReadContext& context);

}  // namespace judge::package
