#pragma once

#include "grading/problem/prepared_problem.hpp"
#include "marking/assignment.hpp"

// A results folder keeps its problems as they were judged, so that it alone can answer an appeal,
// and a served problem does not change with its files.

namespace judge::course {

/// `grade` keeps no copy of a larger package.
constexpr Bytes max_kept_package_size = mib(256);
constexpr std::size_t max_kept_package_files = 20'000;

/// The digest of all that can change a result. Throws JudgeError or InputError.
std::string snapshot_key(grading::Lease& lease, const grading::PreparedProblem& problem,
                         Credit credit, const std::optional<std::string>& languages);

/// Copies the package into `folder`, unless that has these very files already, and returns the
/// copy's name. None is made of a bundled problem, of one that is too large if `is_limited`, or if
/// that fails. `snapshot` must have its key. `left_out` are paths inside the package.
std::string keep_copy(const Problem& problem, const marking::Snapshot& snapshot,
                      const fs::path& folder, std::vector<fs::path> left_out, bool is_limited);

void drop_copy(const fs::path& folder, const std::string& copy);
/// Drops each copy that is not one of the assignment's.
void drop_other_copies(const fs::path& folder, const marking::Assignment& assignment);

/// Whether its files are still where it was read from.
bool is_in_place(const marking::Snapshot& snapshot);
bool has_copy(const fs::path& folder, const marking::Snapshot& snapshot);

/// Reads it from where it was, or else from its copy in the folder `kept_in`. It is not settled.
/// Throws InputError.
Problem read_snapshot(const marking::AssignedProblem& assigned,
                      const std::optional<fs::path>& kept_in);

}  // namespace judge::course
