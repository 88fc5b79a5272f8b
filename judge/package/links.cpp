#include "package/links.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/error.hpp"
#include "base/yaml.hpp"
#include "package/file_node.hpp"

namespace judge::package {
namespace {

/// DOMjudge's older contest.yaml has `problems` too, but as maps without a path.
bool is_assignment(const fs::path& file) {
  Diagnostics ignored;
  const std::vector<Yaml> problems = Yaml::load(file, "", ignored)["problems"].items();
  return std::ranges::any_of(problems,
                             [](const Yaml& item) { return item.is_scalar() || item["path"]; });
}

/// A stray contest.yaml must not open up all that the user has.
bool holds_everything(const fs::path& folder) {
  std::error_code error;
  const char* home = std::getenv("HOME");
  return (home != nullptr && is_within(fs::weakly_canonical(home, error), folder)) ||
         is_within(fs::weakly_canonical(fs::temp_directory_path(error), error), folder);
}

fs::path contest_around(const fs::path& root) {
  fs::path folder = root.parent_path();
  if (folder.filename() == "problems" && !is_contest_folder(folder)) folder = folder.parent_path();
  return is_contest_folder(folder) && !holds_everything(folder) ? folder : fs::path();
}

}  // namespace

bool is_contest_folder(const fs::path& folder) {
  std::error_code error;
  const auto has = [&](const char* name) { return fs::is_regular_file(folder / name, error); };
  const auto marks = [&](const char* name) { return has(name) && !is_assignment(folder / name); };
  return !has("problem.yaml") && !has("problem.xml") && !has("judge.yaml") &&
         (marks("problems.yaml") || marks("contest.yaml"));
}

void find_link_folders(Problem& problem, const std::optional<std::string>& named) {
  std::error_code error;
  if (named && !fs::is_directory(*named, error)) {
    throw InputError("--follow-links needs a folder, and '{}' is none", *named);
  }
  if (problem.folders.unpacked) return;
  problem.folders.contest = contest_around(problem.root);
  if (named) problem.folders.linked = fs::canonical(*named);
}

bool may_lead_to(const Problem& problem, const fs::path& target) {
  if (is_within(target, problem.root)) return true;
  if (!problem.folders.linked.empty() && is_within(target, problem.folders.linked)) return true;
  if (problem.folders.contest.empty() || !is_within(target, problem.folders.contest)) return false;
  // A clone's .git/config may hold the user's token.
  const fs::path inside = target.lexically_relative(problem.folders.contest);
  return std::none_of(inside.begin(), inside.end(),
                      [](const fs::path& part) { return part.string().starts_with('.'); });
}

std::vector<fs::path> secret_paths(const Problem& problem) {
  std::vector<fs::path> paths{problem.root};
  if (!problem.folders.contest.empty()) paths.push_back(problem.folders.contest);
  if (problem.folders.linked.empty()) return paths;
  // Not that whole folder, which may be one that compilers need.
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(
           problem.root, fs::directory_options::skip_permission_denied)) {
    if (!entry.is_symlink()) continue;
    std::error_code error;
    const fs::path target = fs::canonical(entry, error);
    if (!error && is_within(target, problem.folders.linked)) paths.push_back(target);
  }
  return paths;
}

void copy_link(const Problem& problem, const fs::path& name, const fs::path& copy) {
  std::error_code error;
  const fs::path target = fs::canonical(problem.root / name, error);
  if (error || is_within(target, problem.root) || !may_lead_to(problem, target)) {
    return fs::copy_symlink(problem.root / name, copy / name);
  }
  Diagnostics reported_on_reading;
  for (const std::string& file : scan_all_files(problem, name, reported_on_reading)) {
    write_file(copy / file, load_bytes(problem.root / file, max_test_file_size));
  }
}

}  // namespace judge::package
