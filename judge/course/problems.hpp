#pragma once

#include <functional>

#include "intake/intake.hpp"
#include "marking/assignment.hpp"

// An assignment's problems and downloads, as they lie on the disk.

namespace judge::course {

/// Reads each with the `flags` of its snapshot in place of its own settings, and passes each
/// warning to `warn`. Each gets its name, and its snapshot says how to read it again. Throws
/// InputError.
std::vector<Problem> open_problems(marking::Assignment& assignment,
                                   const std::function<void(std::string_view)>& warn);

/// What a snapshot has for a problem's path: a bundled name, or an absolute path.
std::string lasting_path(const std::string& path);

std::vector<const Problem*> pointers_to(const std::vector<Problem>& problems);

std::vector<intake::Download> downloads_of(const marking::Assignment& assignment);
std::vector<fs::path> download_paths(const marking::Assignment& assignment);

/// What no run may read, when the results go to `out`.
std::vector<fs::path> secrets_of(const marking::Assignment& assignment,
                                 const std::vector<Problem>& problems, const fs::path& out);

/// Throws InputError if results in `out` would change a download or one of the other `inputs`.
void refuse_overlap(const fs::path& out, const std::vector<fs::path>& downloads, Strings inputs);

}  // namespace judge::course
