#include "base/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "base/error.hpp"

namespace judge {
namespace {

void make_folders(const fs::path& folder) {
  std::error_code error;
  if (!folder.empty()) fs::create_directories(folder, error);
  if (error) throw JudgeError("cannot create '{}': {}", folder.string(), error.message());
}

std::string quoted(const fs::path& path) { return "'" + path.string() + "'"; }

Descriptor create(const fs::path& path, mode_t mode = 0666) {
  make_folders(path.parent_path());
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, mode));
  if (!file) fail_system("write " + quoted(path));
  return file;
}

void flush_to_disk(const Descriptor& file, const fs::path& path) {
  // Some network and shared folders cannot be flushed.
  if (fsync(file.get()) != 0 && errno != EINVAL) fail_system("write " + quoted(path));
}

}  // namespace

std::string read_file(const fs::path& path, Bytes most) { return load_bytes(path, most).read(); }

std::string read_text(const fs::path& path, Bytes most) {
  return load_bytes(path, most).text(most);
}

void write_file(const fs::path& path, std::string_view bytes) {
  write_all(create(path).get(), bytes, quoted(path));
}

void write_file(const fs::path& path, const Blob& bytes) {
  const Descriptor file = create(path);
  bytes.for_each_piece([&](std::string_view piece) { write_all(file.get(), piece, quoted(path)); });
}

void replace_file(const fs::path& path, std::string_view bytes, mode_t mode) {
  const auto produce = [&](const WritePiece& write) { write(bytes); };
  replace_file(path, produce, mode);
}

void replace_file(const fs::path& path, const std::function<void(const WritePiece&)>& produce,
                  mode_t mode) {
  const fs::path folder = fs::absolute(path).parent_path();
  const TemporaryFolder beside(folder);
  const fs::path draft = beside.path() / path.filename();
  const Descriptor file = create(draft, mode);
  produce([&](std::string_view piece) { write_all(file.get(), piece, quoted(path)); });
  flush_to_disk(file, path);
  if (rename(draft.c_str(), path.c_str()) != 0) fail_system("write " + quoted(path));
  const Descriptor entries(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (entries) flush_to_disk(entries, path);
}

std::vector<fs::path> list_folder(const fs::path& folder) {
  std::error_code error;
  const fs::directory_iterator first(folder, error);
  if (error && error != std::errc::no_such_file_or_directory) {
    throw InputError("cannot read {}: {}", quoted(folder), error.message());
  }
  std::vector<fs::path> entries(first, fs::directory_iterator());
  std::ranges::sort(entries);
  return entries;
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return !relative.empty() && *relative.begin() != "..";
}

bool is_file_name(std::string_view name) {
  return !name.empty() && name != "." && name != ".." && name.size() <= 255 &&
         name.find_first_of(std::string_view("/\0", 2)) == name.npos;
}

TemporaryFolder::TemporaryFolder(const fs::path& parent) {
  make_folders(parent);
  std::string name = fs::absolute(parent) / ".judge-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) fail_system("create a folder in " + quoted(parent));
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

}  // namespace judge
