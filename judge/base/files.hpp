#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"
#include "base/units.hpp"

namespace judge {

namespace fs = std::filesystem;

/// Throws InputError if the file cannot be read or is larger than `most`.
std::string read_file(const fs::path& path, Bytes most = mib(64));
/// The same without a UTF-8 byte order mark.
std::string read_text(const fs::path& path, Bytes most = mib(64));

/// Creates or overwrites a file, and the folders above it. Throws JudgeError.
void write_file(const fs::path& path, std::string_view bytes);
void write_file(const fs::path& path, const Blob& bytes);

/// Like `write_file`, but a reader or a crash sees the old file or the new one, never a part, and
/// the new one is on the disk when this returns. The umask applies to `mode`.
void replace_file(const fs::path& path, std::string_view bytes, mode_t mode = 0666);

/// The same for a file too large to hold: `produce` passes it to a `WritePiece`, piece by piece.
using WritePiece = std::function<void(std::string_view)>;
void replace_file(const fs::path& path, const std::function<void(const WritePiece&)>& produce,
                  mode_t mode = 0666);

/// The entries of a folder, sorted by name; none if it does not exist. Throws InputError.
std::vector<fs::path> list_folder(const fs::path& folder);

/// Whether `path` is `folder` or lies below it, by their spelling alone.
bool is_within(const fs::path& path, const fs::path& folder);

/// Whether `name` can name one entry of a folder.
bool is_file_name(std::string_view name);

/// A new private folder, removed with its contents unless it was renamed away.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path());
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace judge
