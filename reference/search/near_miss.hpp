#pragma once

#include <string>

namespace search {

/// An output that is almost right, and known to be wrong.
struct NearMiss {
  std::string kind;  ///< One line of words: "a step dropped".
  std::string text;
};

}  // namespace search
