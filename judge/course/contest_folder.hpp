#pragma once

#include "course/assignment_file.hpp"

namespace judge::course {

/// A contest's folder as an assignment: the problems that problems.yaml lists, by their labels, or
/// else the packages in it. Its times are left out. Throws InputError with every mistake.
marking::Assignment read_contest_folder(const fs::path& folder);

}  // namespace judge::course
