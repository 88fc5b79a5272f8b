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

/// problem.yaml. Gives a scoring problem an empty `scoring`, for `read_test_data` to fill.
/// False if the file is missing, unreadable or of another version: the rest then has no meaning.
bool read_problem_yaml(const Reading& reading);

/// The keys of problem.yaml that say who wrote a problem and who may use it.
void check_credits(const Yaml& file);
/// A person, or a list of them.
void check_persons(const Yaml& persons);

/// judge.yaml, which may accompany a package of any format.
void read_judge_yaml(const Reading& reading);

/// data/. It needs the checker and the input validators.
void read_test_data(const Reading& reading);

/// submissions/. It needs the tests.
void read_examples(const Reading& reading);

}  // namespace judge
