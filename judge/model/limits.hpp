#pragma once

#include "base/units.hpp"

namespace judge {

/// What one run may use.
struct Limits {
  /// CPU time.
  Seconds time{1};
  /// Peak resident memory.
  Bytes memory = mib(2048);
  /// Standard output, standard error and files together.
  Bytes output = mib(8);
};

}  // namespace judge
