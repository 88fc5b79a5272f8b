#pragma once

#include <string>

#include "base/diagnostics.hpp"
#include "base/yaml.hpp"
#include "model/problem.hpp"
#include "package/entry.hpp"
#include "package/package.hpp"

// The steps of reading a package. Each fills in its part of the Problem and carries on past
// mistakes.

namespace judge {

struct Reading {
  Problem& problem;
  Diagnostics& diagnostics;
  const ReadOptions& options;

  Entry scan(const std::string& name) const { return judge::scan(problem.root, name, diagnostics); }

  /// Absent unless `file` is a file.
  Yaml load_yaml(const Entry& file) const {
    return expect_file(file, diagnostics) ? Yaml::load(file.path, file.name, diagnostics)
                                          : Yaml::parse("", file.name, diagnostics);
  }
};

inline Program program_at(const Entry& entry) { return {.name = entry.name, .path = entry.path}; }

/// Of the ICPC format.
enum class Version { legacy, draft, current };

constexpr int max_seconds = 24 * 60 * 60;
constexpr std::size_t default_passes = 2;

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
std::optional<Metadata> read_problem_yaml(const Reading& reading);

/// The keys of problem.yaml that 2025-09 has dropped.
void read_legacy_keys(const Yaml& file, Metadata& metadata, const Reading& reading);
/// The time limit in `.timelimit`, or else in domjudge-problem.ini.
std::optional<Seconds> read_domjudge_files(const Reading& reading);

/// The keys of problem.yaml that say who wrote a problem and who may use it.
void check_credits(const Yaml& file, Severity unknown_keys);
/// A person, or a list of them.
void check_persons(const Yaml& persons, Severity unknown_keys = Severity::warning);

/// The validators, the grader, the visualizer and include/.
void read_programs(const Metadata& metadata, const Reading& reading);

/// judge.yaml, which may accompany a package of any format.
void read_judge_yaml(const Reading& reading);

/// data/. It needs the checker and the input validators.
void read_test_data(const Metadata& metadata, const Reading& reading);
/// Whether there is a testdata.yaml at or below `folder`.
bool has_legacy_settings(const Entry& folder);
/// The judged tests of a data/ that is laid out by such files.
void read_legacy_tests(const Entry& data, const Metadata& metadata, const Reading& reading);

/// submissions/. It needs the tests.
void read_examples(Version version, const Reading& reading);

// The other formats, each as a whole.

void read_polygon(const Reading& reading);
void read_plain_folder(const Reading& reading);

}  // namespace judge
