#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/units.hpp"

struct archive;

namespace judge {

/// Its message goes after a name: "is broken or is no archive (Unrecognized archive format)".
struct ArchiveError : InputError {
  using InputError::InputError;
};

/// For an archive and all those inside it together.
struct ArchiveLimits {
  /// Unpacked.
  Bytes size = mib(16'384);
  std::size_t entries = 1'000'000;
  /// 1 allows no archive inside another.
  int nesting = 1;
};

struct ArchiveEntry {
  /// An `escaping` entry has a name that is absolute or holds `..`.
  enum class Kind { file, folder, symbolic_link, hard_link, special, escaping };

  /// With `/` between its parts. UTF-8 where it could be decoded, else its bytes as they are.
  std::string name;
  Kind kind = Kind::file;
  std::string link_target;
  bool executable = false;
  /// The next piece of a file's bytes, and nothing at their end. Throws ArchiveError.
  std::function<std::string_view()> next_piece;

  /// Throws ArchiveError if the file is damaged, encrypted or larger than `most`.
  std::string read(Bytes most) const;
};

/// Reads zip, 7z, rar, and tar with or without gzip, bzip2, xz or zstd. It writes nothing.
class ArchiveReader {
 public:
  using Visitor = std::function<void(const ArchiveEntry&)>;

  /// `encoding` is that of names which the archive does not mark as Unicode; empty for UTF-8.
  explicit ArchiveReader(ArchiveLimits limits = {}, std::string encoding = "");

  /// Shows each entry to `visitor`, which may call `visit_bytes` for an archive inside this one.
  /// Throws ArchiveError if the archive is broken or passes a limit.
  void visit_file(const fs::path& file, const Visitor& visitor);
  void visit_bytes(std::string_view bytes, const Visitor& visitor);

 private:
  void visit(const std::function<int(archive*)>& open, const Visitor& visitor);
  void check_limits() const;

  ArchiveLimits limits_;
  std::string encoding_;
  Bytes size_;
  std::size_t entries_ = 0;
  int nesting_ = 0;
};

/// ".zip" or ".tar.gz", in the name's own letter case; empty if the name is no archive's.
std::string_view archive_ending(std::string_view name);

/// `name` converted from `encoding`, unless it is UTF-8 already or is not in that encoding.
std::string decoded_name(std::string_view name, const std::string& encoding);

/// Unpacks into `folder`, which must be new or empty. Throws InputError for a broken archive, a
/// special file, or an entry or link that leads outside; the folder is then of no use.
void extract_archive(const fs::path& file, const fs::path& folder, ArchiveLimits limits = {});

/// Packs the files below `folder` at the root of a new zip, in name order and without their
/// times, so that equal folders give equal bytes. Throws JudgeError.
void write_zip(const fs::path& folder, const fs::path& zip);

}  // namespace judge
