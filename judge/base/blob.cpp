#include "base/blob.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>

#include "base/error.hpp"
#include "base/interrupt.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

Blob load_stream(Descriptor file, const std::string& name, Bytes most) {
  const int stream = file.get();
  const auto refuse_past_limit = [&](std::uint64_t size) {
    if (size <= most.count) return;
    throw InputError("'{}' is larger than the limit of {}", name, to_string(most));
  };
  struct stat status {};
  const bool regular = fstat(stream, &status) == 0 && S_ISREG(status.st_mode);
  if (regular) refuse_past_limit(status.st_size);
  // Files of /proc claim to be empty, and standard input may have been read in part.
  if (regular && status.st_size > 0 && lseek(stream, 0, SEEK_CUR) == 0)
    return Blob(std::move(file));
  Blob copy = Blob::writable();
  char buffer[1 << 16];
  for (std::uint64_t total = 0;;) {
    if (!regular) InterruptWatch().wait_for(stream);
    const ssize_t count = ::read(stream, buffer, sizeof buffer);
    if (count == 0) break;
    if (count < 0) throw InputError("cannot read '{}': {}", name, last_system_error());
    refuse_past_limit(total += count);
    copy.append({buffer, static_cast<std::size_t>(count)});
  }
  copy.seal();
  return copy;
}

}  // namespace

Blob::Blob(Descriptor file) : file_(std::make_shared<Descriptor>(std::move(file))) {}

Blob Blob::writable() {
  Descriptor file(memfd_create("judge", MFD_CLOEXEC | MFD_ALLOW_SEALING));
  if (!file) fail_system("create a file in memory");
  return Blob(std::move(file));
}

Blob Blob::of(std::string_view bytes) {
  Blob blob = writable();
  blob.append(bytes);
  blob.seal();
  return blob;
}

Bytes Blob::size() const {
  struct stat status {};
  if (file_ && fstat(descriptor(), &status) != 0) fail_system("measure a file");
  return {static_cast<std::uint64_t>(status.st_size)};
}

std::string_view Blob::read_at(std::uint64_t offset, std::span<char> buffer) const {
  std::size_t filled = 0;
  while (file_ && filled < buffer.size()) {
    const ssize_t count = pread(descriptor(), buffer.data() + filled, buffer.size() - filled,
                                static_cast<off_t>(offset + filled));
    if (count < 0) fail_system("read a file");
    if (count == 0) break;
    filled += count;
  }
  return {buffer.data(), filled};
}

std::string Blob::head(Bytes most) const {
  std::string bytes(std::min(most, size()).count, '\0');
  bytes.resize(read_at(0, bytes).size());
  return bytes;
}

std::string Blob::text(Bytes most) const { return std::string(without_bom(head(most))); }

std::string Blob::tail(Bytes most) const {
  const Bytes whole = size();
  std::string bytes(std::min(most, whole).count, '\0');
  bytes.resize(read_at(whole.count - bytes.size(), bytes).size());
  return bytes;
}

void Blob::append(std::string_view bytes) const {
  write_all(descriptor(), bytes, "a file in memory");
}

void Blob::seal() const {
  if (fcntl(descriptor(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK) != 0) {
    fail_system("seal a file in memory");
  }
}

Blob Blob::sealed_copy() const {
  Blob copy = writable();
  for_each_piece([&](std::string_view piece) { copy.append(piece); });
  copy.seal();
  return copy;
}

Descriptor Blob::reopen() const {
  // A program can open its input again for writing, so it gets only what nobody can change.
  const int seals = fcntl(descriptor(), F_GET_SEALS);
  if (seals < 0 || (seals & F_SEAL_WRITE) == 0) return sealed_copy().reopen();
  Descriptor copy(
      open(fmt::format("/proc/self/fd/{}", descriptor()).c_str(), O_RDONLY | O_CLOEXEC));
  if (!copy) fail_system("reopen a file in memory");
  return copy;
}

Blob load_bytes(const std::filesystem::path& path, Bytes most) {
  Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  if (!file) throw InputError("cannot read '{}': {}", path.string(), last_system_error());
  return load_stream(std::move(file), path, most);
}

Blob load_standard_input(Bytes most) {
  return load_stream(Descriptor(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)), "standard input", most);
}

Blob with_plain_line_ends(const Blob& data) {
  bool first = true, changes = false, binary = false;
  data.for_each_piece([&](std::string_view piece) {
    changes |= std::exchange(first, false) && without_bom(piece).size() != piece.size();
    changes |= piece.find('\r') != piece.npos;
  });
  if (!changes) return data;
  data.for_each_piece([&](std::string_view piece) { binary |= piece.find('\0') != piece.npos; });
  if (binary) return data;

  Blob plain = Blob::writable();
  std::string pending;
  first = true;
  data.for_each_piece([&](std::string_view piece) {
    pending += std::exchange(first, false) ? without_bom(piece) : piece;
    const std::size_t whole = pending.size() - (pending.ends_with('\r') ? 1 : 0);
    plain.append(replace_all(std::string_view(pending).substr(0, whole), "\r\n", "\n"));
    pending.erase(0, whole);
  });
  plain.append(pending);
  plain.seal();
  return plain;
}

Blob load_test_file(const std::filesystem::path& path) {
  return with_plain_line_ends(load_bytes(path, max_test_file_size));
}

void write_all(int descriptor, std::string_view bytes, const std::string& what) {
  while (!bytes.empty()) {
    const ssize_t count = write(descriptor, bytes.data(), bytes.size());
    if (count < 0) fail_system("write " + what);
    bytes.remove_prefix(count);
  }
}

}  // namespace judge
