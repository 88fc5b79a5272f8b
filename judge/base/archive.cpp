#include "base/archive.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>
#include <clocale>
#include <memory>

#include "base/encoding.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

using Kind = ArchiveEntry::Kind;
using Handle = std::unique_ptr<archive, int (*)(archive*)>;
using Opener = std::function<int(archive*)>;

constexpr std::size_t piece_size = 1 << 16;

/// libarchive gives names in the locale's character set, and drops those that it cannot hold.
class Utf8Locale {
 public:
  Utf8Locale() : own_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), before_(uselocale(own_)) {}
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale() {
    uselocale(before_);
    if (own_ != nullptr) freelocale(own_);
  }

 private:
  locale_t own_;
  locale_t before_;
};

class Nested {
 public:
  explicit Nested(int& depth) : depth_(++depth) {}
  Nested(const Nested&) = delete;
  Nested& operator=(const Nested&) = delete;
  ~Nested() { --depth_; }

 private:
  int& depth_;
};

[[noreturn]] void fail(archive* handle, std::string_view what) {
  const char* cause = archive_error_string(handle);
  throw ArchiveError("{} ({})", what, one_line(cause != nullptr ? cause : "damaged"));
}

Handle open_archive(const Opener& open, const std::string& encoding) {
  Handle handle(archive_read_new(), archive_read_free);
  // The streaming zip reader would take a file that was cut between two entries for a whole one.
  for (const auto support : {archive_read_support_format_zip_seekable,
                             archive_read_support_format_7zip, archive_read_support_format_rar,
                             archive_read_support_format_rar5, archive_read_support_format_tar,
                             archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                             archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
    support(handle.get());
  }
  // Only libarchive knows which of a zip's names are marked as UTF-8.
  if (!encoding.empty() &&
      archive_read_set_format_option(handle.get(), "zip", "hdrcharset", encoding.c_str()) != 0) {
    fail(handle.get(), "cannot be read as " + encoding);
  }
  if (open(handle.get()) != ARCHIVE_OK) fail(handle.get(), "is broken or is no archive");
  return handle;
}

archive_entry* next_header(archive* handle) {
  archive_entry* header = nullptr;
  const int status = archive_read_next_header(handle, &header);
  if (status == ARCHIVE_EOF) return nullptr;
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail(handle, "is broken");
  return header;
}

/// A zip's names as they are stored; none for another kind of archive.
Strings stored_zip_names(const Opener& open, std::size_t most_entries) {
  const Handle handle = open_archive(open, "");
  Strings names;
  while (archive_entry* header =
             names.size() < most_entries ? next_header(handle.get()) : nullptr) {
    if ((archive_format(handle.get()) & ARCHIVE_FORMAT_BASE_MASK) != ARCHIVE_FORMAT_ZIP) break;
    const char* name = archive_entry_pathname(header);
    names.emplace_back(name != nullptr ? name : "");
  }
  return names;
}

/// With single slashes for separators, and without `.` parts or a final slash.
std::string tidy(std::string name) {
  // In a name that was not decoded, a backslash may be the second byte of a character.
  if (!contains(name, "/") || is_utf8(name)) std::ranges::replace(name, '\\', '/');
  Strings parts;
  for (const fs::path& part : fs::path(name).relative_path()) {
    if (!part.empty() && part != ".") parts.push_back(part);
  }
  return (name.starts_with('/') ? "/" : "") + join(parts, "/");
}

bool escapes(const std::string& name) {
  return name.starts_with('/') || name.find(":/") == 1 || contains("/" + name + "/", "/../");
}

ArchiveEntry describe(archive_entry* header, const std::string& name) {
  ArchiveEntry entry{.name = tidy(name), .executable = (archive_entry_perm(header) & 0100) != 0};
  const auto type = archive_entry_filetype(header);
  if (escapes(entry.name)) {
    entry.kind = Kind::escaping;
  } else if (const char* original = archive_entry_hardlink(header)) {
    entry.kind = Kind::hard_link;
    entry.link_target = tidy(original);
  } else if (type == AE_IFLNK) {
    const char* target = archive_entry_symlink(header);
    entry.kind = Kind::symbolic_link;
    entry.link_target = target != nullptr ? target : "";
  } else if (type == AE_IFDIR || name.ends_with('/') || entry.name.empty()) {
    entry.kind = Kind::folder;
  } else if (type != AE_IFREG) {
    entry.kind = Kind::special;
  }
  return entry;
}

void extract_file(const ArchiveEntry& entry, const fs::path& path) {
  write_file(path, "");
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
  for (std::string_view piece; !(piece = entry.next_piece()).empty();) {
    write_all(file.get(), piece, "'" + path.string() + "'");
  }
  if (entry.executable) fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
}

/// Links come last, and none lies below another, so nothing is ever written through one.
void extract_links(const std::vector<ArchiveEntry>& links, const fs::path& root) {
  const auto require_inside = [&](const fs::path& path, const ArchiveEntry& link) {
    std::error_code error;
    if (is_within(fs::canonical(path, error), root) && !error) return;
    throw ArchiveError("holds the link '{}', which leads to nothing inside it",
                       printable(link.name));
  };
  for (const ArchiveEntry& link : links) fs::create_directories((root / link.name).parent_path());
  for (const ArchiveEntry& link : links) {
    if (link.kind == Kind::symbolic_link) {
      fs::create_symlink(link.link_target, root / link.name);
    } else {
      require_inside(root / link.link_target, link);
      fs::create_hard_link(root / link.link_target, root / link.name);
    }
  }
  for (const ArchiveEntry& link : links) require_inside(root / link.name, link);
}

}  // namespace

std::string ArchiveEntry::read(Bytes most) const {
  std::string bytes;
  for (std::string_view piece; !(piece = next_piece()).empty(); bytes += piece) {
    if (Bytes{bytes.size() + piece.size()} > most) {
      throw ArchiveError("is larger than " + to_string(most));
    }
  }
  return bytes;
}

ArchiveReader::ArchiveReader(ArchiveLimits limits, std::string encoding)
    : limits_(limits), encoding_(std::move(encoding)) {}

void ArchiveReader::visit_file(const fs::path& file, const Visitor& visitor) {
  visit([&](archive* to) { return archive_read_open_filename(to, file.c_str(), piece_size); },
        visitor);
}

void ArchiveReader::visit_bytes(std::string_view bytes, const Visitor& visitor) {
  visit([&](archive* to) { return archive_read_open_memory(to, bytes.data(), bytes.size()); },
        visitor);
}

void ArchiveReader::check_limits() const {
  if (size_ > limits_.size) throw ArchiveError("unpacks to more than " + to_string(limits_.size));
  if (entries_ > limits_.entries) throw ArchiveError("holds more than {} entries", limits_.entries);
  if (nesting_ > limits_.nesting) {
    throw ArchiveError("is nested more than {} deep", limits_.nesting);
  }
}

void ArchiveReader::visit(const Opener& open, const Visitor& visitor) {
  const Utf8Locale locale;
  const Nested nested(nesting_);
  check_limits();
  // macOS writes a zip's names in UTF-8 without marking them so. One name alone does not tell, as
  // a short one in GBK can be valid UTF-8 by chance.
  const Strings stored = encoding_.empty() ? Strings() : stored_zip_names(open, limits_.entries);
  const Handle handle = open_archive(open, std::ranges::all_of(stored, is_utf8) ? "" : encoding_);
  std::string buffer(piece_size, '\0');
  for (std::size_t index = 0; archive_entry* header = next_header(handle.get()); ++index) {
    throw_if_interrupted();
    // The stated size counts even if nobody reads the file, as skipping it takes time too.
    const auto stated = std::min<std::uint64_t>(archive_entry_size(header), limits_.size.count + 1);
    size_.count += stated;
    ++entries_;
    check_limits();

    const char* name = archive_entry_pathname(header);
    if (name == nullptr && index < stored.size() && !stored[index].empty()) {
      name = stored[index].c_str();
    }
    ArchiveEntry entry = describe(header, name != nullptr ? decoded_name(name, encoding_)
                                                          : fmt::format("unnamed-{}", index + 1));
    std::uint64_t seen = 0;
    entry.next_piece = [&] {
      if (archive_entry_is_encrypted(header) != 0) throw ArchiveError("needs a password");
      const auto count = archive_read_data(handle.get(), buffer.data(), buffer.size());
      if (count < 0) fail(handle.get(), "is damaged");
      const std::uint64_t counted = std::max(seen, stated);
      seen += count;
      size_.count += std::max(seen, stated) - counted;
      check_limits();
      return std::string_view(buffer.data(), count);
    };
    if (!entry.name.empty()) visitor(entry);
    check_limits();
  }
}

std::string_view archive_ending(std::string_view name) {
  const std::string lower = lower_case(name);
  for (const std::string_view ending : {".zip", ".7z", ".rar", ".tar", ".tgz", ".tbz2", ".txz",
                                        ".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst"}) {
    if (lower.ends_with(ending)) return name.substr(name.size() - ending.size());
  }
  return {};
}

std::string decoded_name(std::string_view name, const std::string& encoding) {
  if (encoding.empty() || is_utf8(name)) return std::string(name);
  return convert(name, encoding).value_or(std::string(name));
}

void extract_archive(const fs::path& file, const fs::path& folder, ArchiveLimits limits) {
  const std::string heading = "'" + file.string() + "' ";
  try {
    fs::create_directories(folder);
    std::vector<ArchiveEntry> links;
    ArchiveReader(limits).visit_file(file, [&](const ArchiveEntry& entry) {
      if (entry.kind == Kind::escaping || entry.kind == Kind::special) {
        throw ArchiveError("holds '{}', which {}", printable(entry.name),
                           entry.kind == Kind::special ? "is a special file" : "leaves its folder");
      }
      if (entry.kind == Kind::file) {
        extract_file(entry, folder / entry.name);
      } else if (entry.kind == Kind::folder) {
        fs::create_directories(folder / entry.name);
      } else {
        links.push_back({entry.name, entry.kind, entry.link_target});
      }
    });
    extract_links(links, fs::canonical(folder));
  } catch (const ArchiveError& error) {
    throw InputError(heading + error.what());
  } catch (const fs::filesystem_error& error) {
    throw InputError(heading + "cannot be unpacked: " + printable(error.what()));
  }
}

}  // namespace judge
