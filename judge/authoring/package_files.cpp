#include "authoring/package_files.hpp"

#include "package/links.hpp"

namespace judge::authoring {

void walk_package(const fs::path& root, const OnEntry<void>& visit) {
  for (auto entry = fs::recursive_directory_iterator(root); entry != fs::end(entry); ++entry) {
    if (entry.depth() == 0 && entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else {
      visit(entry->path().lexically_relative(root), *entry);
    }
  }
}

void copy_package(const Problem& problem, const fs::path& target,
                  const OnEntry<bool>& is_left_out) {
  walk_package(problem.root, [&](const fs::path& name, const fs::directory_entry& entry) {
    if (entry.is_symlink()) {
      package::copy_link(problem, name, target);
    } else if (entry.is_directory()) {
      fs::create_directory(target / name);
    } else if (entry.is_regular_file() && !is_left_out(name, entry)) {
      fs::copy_file(entry, target / name);
      fs::permissions(target / name, fs::perms::owner_write, fs::perm_options::add);
    }
  });
}

}  // namespace judge::authoring
