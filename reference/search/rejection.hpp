#pragma once

#include <stdexcept>

namespace search {

/// Thrown when text breaks a problem's rules. `what()` is one printable line that says how.
/// Whoever catches it knows whose text it was, and so whose fault.
struct Rejection : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace search
