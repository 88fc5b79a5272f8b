#pragma once

#include "course/assignment_file.hpp"

namespace judge::course {

bool is_lemon_contest(const fs::path& path);

/// A LemonLime contest's file as an assignment: its tasks, and the `source/` beside it. Throws
/// InputError.
marking::Assignment read_lemon_contest(const fs::path& path);

/// What lies in the contest's folder, or directly in a folder there, that `task` does not use.
std::vector<fs::path> unused_by_task(const Problem& task, const fs::path& file);

}  // namespace judge::course
