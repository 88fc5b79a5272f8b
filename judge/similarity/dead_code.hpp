#pragma once

#include "similarity/code.hpp"

namespace judge::similarity {

/// Sets `is_idle` and `is_unreached`. It goes by names alone and may be wrong, but in the same way
/// for a program and its copy.
void mark_dead_code(PlainProgram& code);

}  // namespace judge::similarity
