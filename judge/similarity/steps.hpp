#pragma once

#include <cstdint>
#include <vector>

#include "similarity/code.hpp"

namespace judge::similarity {

/// A token of the program as it would be in a plain form.
struct Step {
  /// What renaming leaves of it.
  Hash shape;
  /// The token that it stands for.
  std::uint32_t token;
  std::uint32_t name;
};

/// The plain form has no brackets, types or idle code. Every loop is a `while`, `i++` and
/// `i = i + 1` are `i += 1`, and `>` is `<`.
std::vector<Step> steps_of(const PlainProgram& code);

}  // namespace judge::similarity
