#include "package/unpack.hpp"

#include "base/archive.hpp"

namespace judge::package {
namespace {

std::size_t ending_size(const std::string& name) {
  constexpr std::string_view kattis = ".kpp";
  return lower_case(name).ends_with(kattis) ? kattis.size() : archive_ending(name).size();
}

fs::path unwrapped(const fs::path& folder) {
  std::vector<fs::path> entries = list_folder(folder);
  std::erase_if(entries, [](const fs::path& entry) {
    return entry.filename() == "__MACOSX" || entry.filename().string().starts_with('.');
  });
  const bool only_wraps = entries.size() == 1 && fs::is_directory(fs::symlink_status(entries[0]));
  return only_wraps ? unwrapped(entries[0]) : folder;
}

}  // namespace

bool is_packed(const fs::path& path) {
  std::error_code error;
  return fs::is_regular_file(path, error) && ending_size(path.filename()) > 0;
}

void unpack(const fs::path& archive, Problem& problem) {
  problem.folders.unpacked = std::make_shared<TemporaryFolder>();
  extract_archive(archive, problem.folders.unpacked->path());
  problem.root = fs::canonical(unwrapped(problem.folders.unpacked->path()));
  const std::string name = archive.filename();
  problem.name =
      name.size() > ending_size(name) ? name.substr(0, name.size() - ending_size(name)) : name;
}

}  // namespace judge::package
