#pragma once

#include <string>

#include "intake/names.hpp"

namespace judge::intake {

/// Converts code that its compiler could not read, by its byte order mark or from `encoding`, which
/// may be empty. Else gives it a fault that names the flag for `student`.
void make_readable(Item& file, const std::string& student, const std::string& encoding);

}  // namespace judge::intake
