#pragma once

#include <string>
#include <vector>

namespace judge::test {

struct Packed {
  enum class Kind { file, link, fifo };

  /// Stored byte for byte.
  std::string name;
  /// A file's content, or a link's target.
  std::string bytes;
  Kind kind = Kind::file;
  bool marked_as_utf8 = false;
};

/// Archives made without libarchive, so that they can hold what its writers would repair.
/// The zip is not compressed.
std::string zip_of(const std::vector<Packed>& entries);
std::string tar_of(const std::vector<Packed>& entries);

}  // namespace judge::test
