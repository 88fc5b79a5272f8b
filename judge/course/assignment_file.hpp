#pragma once

#include "marking/assignment.hpp"

namespace judge::course {

constexpr std::size_t max_problems = 200;

/// By its ending alone.
bool is_assignment_file(const fs::path& path);

/// Throws InputError with every mistake, each with its line. It opens no problem or download.
marking::Assignment read_assignment_file(const fs::path& path);

/// A command's arguments: one assignment's file or contest's folder, or else problems. Throws
/// InputError.
marking::Assignment read_arguments(const Strings& arguments);

}  // namespace judge::course
