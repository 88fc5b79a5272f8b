#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "base/descriptor.hpp"
#include "base/units.hpp"

namespace judge {

/// Bytes behind a descriptor: an input, an answer, a program's output. They stay out of the
/// harness's own memory, whatever their size. Copies share the bytes; reading is thread-safe.
class Blob {
 public:
  /// No bytes, and no descriptor.
  Blob() = default;
  /// Takes a regular file.
  explicit Blob(Descriptor file);

  /// An empty file in memory, for a program or `append` to write.
  static Blob writable();
  /// A copy of `bytes` that nobody can change.
  static Blob of(std::string_view bytes);

  int descriptor() const { return file_ ? file_->get() : -1; }
  Bytes size() const;

  /// Fills as much of `buffer` as there are bytes from `offset` on, and returns that part.
  std::string_view read_at(std::uint64_t offset, std::span<char> buffer) const;
  std::string head(Bytes most) const;
  /// The same without a UTF-8 byte order mark.
  std::string text(Bytes most) const;
  std::string tail(Bytes most) const;
  std::string read() const { return head(size()); }

  /// Calls `use` with successive pieces of the bytes.
  template <class Use>
  void for_each_piece(Use use) const {
    char buffer[1 << 16];
    std::string_view piece;
    for (std::uint64_t at = 0; !(piece = read_at(at, buffer)).empty(); at += piece.size()) {
      use(piece);
    }
  }

  void append(std::string_view bytes) const;
  /// Makes a `writable` blob unchangeable for good.
  void seal() const;
  Blob sealed_copy() const;

  /// A program's standard input: a descriptor with an offset of its own, to a sealed copy in memory
  /// unless the blob is one.
  Descriptor reopen() const;

 private:
  std::shared_ptr<const Descriptor> file_;
};

/// A file of the user's as it is, or a copy of a stream. Throws InputError if it cannot be
/// read or is larger than `most`.
Blob load_bytes(const std::filesystem::path& path, Bytes most);
Blob load_standard_input(Bytes most);

/// `data` as a clean save would have it: no BOM, and LF for CRLF. Binary data, which is any with
/// a NUL byte, stays as it is.
Blob with_plain_line_ends(const Blob& data);

constexpr Bytes max_test_file_size = mib(2048);

/// A test's input or answer: `load_bytes`, `with_plain_line_ends`.
Blob load_test_file(const std::filesystem::path& path);

/// Writes all of `bytes`. Throws JudgeError, which names the target as `what`.
void write_all(int descriptor, std::string_view bytes, const std::string& what);

}  // namespace judge
