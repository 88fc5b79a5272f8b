#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "classroom/intake_owners.hpp"

namespace judge {

/// A main file, and those of the student's other files that it needs.
struct OwnProgram {
  /// The main file is first.
  std::vector<const OwnFile*> files;
  /// Named after the main file's path.
  Source source;

  const OwnFile& main() const { return *files[0]; }
};

/// Every source is in at least one of these, which point into `files`. A file is needed only if
/// the code names it, so that a broken draft beside a program cannot fail its build.
/// Quadratic in the number of sources.
std::vector<OwnProgram> find_programs(const std::vector<OwnFile>& files, const Problems& problems);

}  // namespace judge
