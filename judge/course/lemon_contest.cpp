
#include <set>

#include "course/assignment_file.hpp"
#include "package/lemon/contest.hpp"

namespace judge::course {

bool is_lemon_contest(const fs::path& path) {
  const std::optional<package::LemonPath> named = package::as_lemon_path(path);
  return named && named->task.empty();
}

marking::Assignment read_lemon_contest(const fs::path& path) {
  Diagnostics diagnostics;
  const Yaml contest = package::load_lemon_contest(path, path, diagnostics);
  marking::Assignment file{.title = one_line(contest["contestTitle"].text().value_or("")),
                           .board = marking::Board::points,
                           .is_strict = true};
  for (const Yaml& task : contest["tasks"].items()) {
    file.problems.push_back({.path = path / package::lemon_task_name(task)});
  }
  if (file.problems.size() > max_problems) {
    diagnostics.error({path}, "a contest has {} tasks at most", max_problems);
  }
  diagnostics.throw_errors("the contest has mistakes:");
  const fs::path folder = fs::absolute(path).parent_path();
  const fs::path sources = path.parent_path() / package::find_as_on_windows(folder, "source");
  if (std::error_code error; fs::is_directory(sources, error)) file.submissions = {sources};
  return file;
}

std::vector<fs::path> unused_by_task(const Problem& task, const fs::path& file) {
  std::vector<fs::path> used{file, task.root / "judge.yaml"};
  for (const TestCase& test : task.tests) used.insert(used.end(), {test.input, test.answer});
  if (task.checker()) used.push_back(task.checker()->path);
  for (const Program& header : task.jury.include_folders) used.push_back(header.path);
  for (const auto& [language, grader] : task.rules.included_files) {
    for (const auto& [name, path] : grader.parts) used.push_back(path);
  }
  std::set<fs::path> needed;
  for (const fs::path& path : used) {
    std::error_code error;
    for (fs::path above : {path, fs::weakly_canonical(path, error)}) {
      while (needed.insert(above).second) above = above.parent_path();
    }
  }
  std::vector<fs::path> unused;
  for (const fs::path& entry : list_folder(task.root)) {
    const bool is_entered = needed.contains(entry) && fs::is_directory(entry);
    for (const fs::path& path : is_entered ? list_folder(entry) : std::vector{entry}) {
      if (!needed.contains(path)) unused.push_back(path);
    }
  }
  return unused;
}

}  // namespace judge::course
