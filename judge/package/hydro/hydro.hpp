#pragma once

#include "package/sites.hpp"

namespace judge::package {

/// A folder of test data, as Hydro's judge sees it.
struct HydroData {
  const ReadContext& context;
  /// "testdata", or empty if it is the package itself.
  std::string folder;
  Yaml config;

  /// The file that `value` names; absent after a mistake.
  FileNode file(const Yaml& value) const;
};

/// A test that Hydro finds by the names of its files, when no configuration lists any.
struct HydroPair {
  std::string input;
  std::string answer;
  int subtask = 1;
  /// Whether its name has a subtask's number, as in `a2-1.in`. Such a subtask is scored by its
  /// minimum, and another by its sum.
  bool is_numbered = false;
  /// Its place in the subtask; -1 for a name such as `a.in7`, which Hydro gives none.
  double number = 0;
};

/// The tests among `files`, which are sorted, in that order. Without `needs_answers`, an input with
/// no answer counts too.
std::vector<HydroPair> find_hydro_pairs(const Strings& files, bool needs_answers);

/// Those that Hydro would run: as listed, or else by the files' names. It needs the checker.
std::vector<SiteSubtask> read_hydro_subtasks(const HydroData& data);

}  // namespace judge::package
