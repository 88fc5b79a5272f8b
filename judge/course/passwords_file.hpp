#pragma once

#include "base/files.hpp"
#include "marking/people.hpp"

// passwords.csv, in which new passwords are handed to the teacher, who may delete it.

namespace judge::course {

/// By id.
using Passwords = std::map<std::string, std::string>;

inline fs::path passwords_file(const fs::path& folder) { return folder / "passwords.csv"; }

/// Those of `people`, as far as the file has them.
Passwords read_passwords(const fs::path& folder, const std::vector<marking::Person>& people);

/// Only its owner can read it. Throws JudgeError.
void write_passwords(const fs::path& folder, const std::vector<marking::Person>& people,
                     const Passwords& passwords);

}  // namespace judge::course
