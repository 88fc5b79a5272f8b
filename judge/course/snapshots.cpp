#include "course/snapshots.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "course/assignment_file.hpp"
#include "package/file_node.hpp"
#include "package/lemon/contest.hpp"

namespace judge::course {
namespace {

fs::path shelf_in(const fs::path& folder) { return folder / ".packages"; }

bool is_inner_folder_link(const Problem& problem, const fs::path& path) {
  std::error_code error;
  return fs::is_directory(path, error) && is_within(fs::canonical(path), problem.root);
}

/// Its files and its links to its own folders, but for those in `left_out`; none if there are too
/// many. Another link stands for the files that the package may read through it.
std::optional<std::vector<fs::path>> package_files(const Problem& problem,
                                                   const std::vector<fs::path>& left_out,
                                                   bool is_limited) {
  std::vector<fs::path> files;
  Bytes size;
  const auto add = [&](const fs::path& file) {
    files.push_back(file);
    if (fs::is_regular_file(file)) size.count += fs::file_size(file);
  };
  for (auto entry = fs::recursive_directory_iterator(problem.root,
                                                     fs::directory_options::skip_permission_denied);
       entry != fs::end(entry); ++entry) {
    if (entry->path().filename() == ".git" || std::ranges::count(left_out, entry->path()) > 0) {
      entry.disable_recursion_pending();
    } else if (entry->is_symlink() && !is_inner_folder_link(problem, *entry)) {
      Diagnostics reported_on_reading;
      for (const std::string& name : package::scan_all_files(
               problem, entry->path().lexically_relative(problem.root), reported_on_reading)) {
        add(problem.root / name);
      }
    } else if (entry->is_symlink() || entry->is_regular_file()) {
      add(*entry);
    }
    if (is_limited && (size > max_kept_package_size || files.size() > max_kept_package_files)) {
      return std::nullopt;
    }
  }
  return files;
}

/// The key leaves out what changes no result, such as the statement.
std::string name_of_copy(const std::string& key, std::vector<fs::path> files) {
  Digest digest;
  digest.add(key);
  std::ranges::sort(files);
  for (const fs::path& file : files) {
    digest.add(file.string());
    digest.add(std::to_string(fs::last_write_time(file).time_since_epoch().count()));
  }
  return digest.hex().substr(0, 16);
}

void copy_package(const Problem& problem, const std::vector<fs::path>& files,
                  const package::Settings& settings, const fs::path& home) {
  fs::create_directories(home.parent_path());
  const TemporaryFolder draft(home.parent_path());
  for (const fs::path& file : files) {
    const fs::path copy = draft.path() / "package" / file.lexically_relative(problem.root);
    fs::create_directories(copy.parent_path());
    if (fs::is_directory(file)) {
      fs::create_symlink(fs::canonical(file).lexically_relative(file.parent_path()), copy);
    } else {
      fs::copy_file(file, copy);
    }
  }
  if (const auto& checker = settings.checker) {
    fs::create_directory(draft.path() / "checker");
    fs::copy(*checker, draft.path() / "checker" / fs::path(*checker).filename(),
             fs::copy_options::recursive);
  }
  fs::rename(draft.path(), home);
}

}  // namespace

std::string snapshot_key(grading::Lease& lease, const grading::PreparedProblem& problem,
                         Credit credit, const std::optional<std::string>& languages) {
  return Digest()
      .add(problem.key(lease))
      .add(std::to_string(static_cast<int>(credit)))
      .add(languages ? read_file(*languages) : "")
      .hex();
}

std::string keep_copy(const Problem& problem, const marking::Snapshot& snapshot,
                      const fs::path& folder, std::vector<fs::path> left_out, bool is_limited) {
  if (snapshot.key.empty() || !fs::path(snapshot.path).is_absolute()) return "";
  left_out.push_back(folder);
  for (fs::path& path : left_out) path = fs::weakly_canonical(fs::absolute(path));
  if (const auto task = package::as_lemon_path(snapshot.path)) {
    std::ranges::move(unused_by_task(problem, task->file), std::back_inserter(left_out));
  }
  try {
    const auto files = package_files(problem, left_out, is_limited);
    if (!files) return "";
    std::string name = name_of_copy(snapshot.key, *files);
    const fs::path home = shelf_in(folder) / name;
    if (!fs::exists(home)) copy_package(problem, *files, snapshot.settings, home);
    return name;
  } catch (const fs::filesystem_error&) {
    return "";  // No grade depends on the copy, and whoever needs one says so.
  }
}

void drop_copy(const fs::path& folder, const std::string& copy) {
  std::error_code ignored;
  if (!copy.empty()) fs::remove_all(shelf_in(folder) / copy, ignored);
}

void drop_other_copies(const fs::path& folder, const marking::Assignment& assignment) {
  for (const fs::path& home : list_folder(shelf_in(folder))) {
    const auto is_its = [&](const auto& problem) {
      return problem.snapshot.copy == home.filename();
    };
    if (std::ranges::none_of(assignment.problems, is_its)) drop_copy(folder, home.filename());
  }
}

bool is_in_place(const marking::Snapshot& snapshot) {
  const auto is_there = [](const std::optional<std::string>& path) {
    return !path || fs::exists(package::on_disk(*path));
  };
  return !fs::path(snapshot.path).is_absolute() ||
         (is_there(snapshot.path) && is_there(snapshot.settings.checker) &&
          is_there(snapshot.settings.follow_links));
}

bool has_copy(const fs::path& folder, const marking::Snapshot& snapshot) {
  return !snapshot.copy.empty() && fs::exists(shelf_in(folder) / snapshot.copy);
}

Problem read_snapshot(const marking::AssignedProblem& assigned,
                      const std::optional<fs::path>& kept_in) {
  fs::path path = assigned.snapshot.path;
  package::Settings settings = assigned.snapshot.settings;
  if (kept_in) {
    const fs::path home = fs::absolute(shelf_in(*kept_in) / assigned.snapshot.copy);
    const fs::path task = home / "package" / path.parent_path().filename() / path.filename();
    path = package::as_lemon_path(task) ? task : home / "package";
    settings.follow_links.reset();
    if (settings.checker)
      settings.checker = home / "checker" / fs::path(*settings.checker).filename();
  }
  Diagnostics diagnostics;
  Problem problem = package::read_problem(path, settings, diagnostics, {.only_judges = true});
  diagnostics.throw_errors(fmt::format("the package '{}' has mistakes:", path.string()));
  problem.name = assigned.name;
  problem.title = assigned.snapshot.title;
  return problem;
}

}  // namespace judge::course
