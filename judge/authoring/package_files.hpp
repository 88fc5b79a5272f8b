#pragma once

#include <functional>

#include "model/problem.hpp"

namespace judge::authoring {

/// `name` is the entry's path inside the package.
template <class Result>
using OnEntry = std::function<Result(const fs::path& name, const fs::directory_entry& entry)>;

/// Visits all of a package but its hidden top-level entries, each folder before what it holds.
void walk_package(const fs::path& root, const OnEntry<void>& visit);

/// Copies those into `target`, to be written to, without the files that `is_left_out` picks.
void copy_package(const Problem& problem, const fs::path& target, const OnEntry<bool>& is_left_out);

}  // namespace judge::authoring
