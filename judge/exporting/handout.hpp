#pragma once

#include <string>

#include "model/problem.hpp"

namespace judge::exporting {

/// The bytes of the zip that `judge export --format student` writes. `problem` must be settled.
/// Throws InputError if the handout would give a solution away, and JudgeError.
std::string handout_zip(const Problem& problem);

}  // namespace judge::exporting
