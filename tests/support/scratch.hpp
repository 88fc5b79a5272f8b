#pragma once

#include <string_view>

#include "base/files.hpp"

namespace judge::test {

/// A temporary folder for the files of one test.
class Scratch : public TemporaryFolder {
 public:
  /// Writes a file, with the folders above it, and returns its path.
  fs::path write(const fs::path& name, std::string_view bytes) const;

  fs::path operator/(const fs::path& name) const { return path() / name; }
};

}  // namespace judge::test
