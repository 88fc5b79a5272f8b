#include "intake/other_problems.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace judge::intake {
namespace {

/// The file's stem and then its folders, the nearest first, in lower case.
Strings names_along(std::string_view path) {
  const std::string_view stem = stem_of(path);
  Strings names{lower_case(stem.ends_with(')') ? without_copy_mark(stem) : stem)};
  while (contains(path, "/")) {
    path = path.substr(0, path.rfind('/'));
    names.push_back(lower_case(unpacked(last_part(path))));
  }
  return names;
}

/// The same for a program, without its student's id.
Strings names_of_program(const StudentProgram& program, const std::string& student) {
  Strings names = names_along(program.main().path);
  for (std::string& name : names) {
    if (const auto at = find_word(name, student)) name.erase(*at, student.size());
    name = std::string(without_separators(name));
  }
  return names;
}

bool is_for_graded(const StudentProgram& program, const Problems& graded) {
  return std::ranges::any_of(program.members, [&](const StudentProgram::Member& member) {
    return member.file->kind == Item::Kind::source &&
           problem_of_path(member.file->path, graded) != nullptr;
  });
}

/// What one student calls their programs.
struct Labels {
  bool has_graded = false;
  /// With whether it is also the folder's name, as in `lamp/lamp.cpp`.
  std::map<std::string, bool> others;
};

/// The names that go with graded problems too, as `week3` and `answer` in `week3/pots/answer.py`:
/// in more than a ninth of their uses, as a few sources are always misfiled.
std::set<std::string> shared_names(const std::vector<OtherProblems::Work>& students,
                                   const Problems& graded) {
  std::map<std::string, std::ptrdiff_t> balance;
  for (const auto& [student, programs] : students) {
    for (const StudentProgram* program : programs) {
      const bool is_graded = is_for_graded(*program, graded);
      for (const std::string& name : names_of_program(*program, student)) {
        balance[name] += is_graded ? 8 : -1;
      }
    }
  }
  std::set<std::string> shared;
  for (const auto& [name, weight] : balance) {
    if (weight > 0) shared.insert(name);
  }
  return shared;
}

Labels labels_of(const OtherProblems::Work& work, const std::set<std::string>& shared,
                 const Problems& graded) {
  Labels labels;
  for (const StudentProgram* program : work.programs) {
    if (is_for_graded(*program, graded)) {
      labels.has_graded = true;
      continue;
    }
    const Strings names = names_of_program(*program, work.student);
    const auto label = std::ranges::find_if(names, [&](const std::string& name) {
      return !name.empty() && !is_generic(name) && !shared.contains(name);
    });
    if (label != names.end()) labels.others[*label] |= names.size() > 1 && names[0] == names[1];
  }
  return labels;
}

/// In students.
struct Usage {
  std::size_t all = 0, beside_graded = 0, beside_any = 0, in_own_folder = 0;
};

std::map<std::string, Usage> usage_of(const std::vector<Labels>& students) {
  std::map<std::string, Usage> usage;
  for (const Labels& labels : students) {
    for (const auto& [label, in_own_folder] : labels.others) {
      ++usage[label].all;
      usage[label].in_own_folder += in_own_folder ? 1 : 0;
    }
  }
  for (const Labels& labels : students) {
    const auto usual = std::ranges::count_if(
        labels.others, [&](const auto& label) { return usage[label.first].all > 1; });
    for (const auto& [label, in_own_folder] : labels.others) {
      usage[label].beside_graded += labels.has_graded ? 1 : 0;
      usage[label].beside_any += labels.has_graded || usual > 1 ? 1 : 0;
    }
  }
  return usage;
}

bool holds_one_of(std::string_view name, const Strings& others) {
  return std::ranges::any_of(others, [&](const std::string& other) {
    return name == other || (other.size() > 2 && find_word(name, other));
  });
}

bool is_misspelling(std::string_view name, const Strings& of) {
  return name.size() > 3 && !did_you_mean(name, of).empty();
}

}  // namespace

OtherProblems::OtherProblems(const std::vector<Work>& students,
                             const std::set<std::string>& folders, const Problems& graded) {
  for (const Problem* problem : graded) graded_.push_back(lower_case(problem->name));
  for (const std::string& folder : folders) {
    if (!contains(graded_, lower_case(folder))) sure_.push_back(lower_case(folder));
  }
  const std::set<std::string> shared = shared_names(students, graded);
  std::vector<Labels> all =
      mapped(students, [&](const Work& work) { return labels_of(work, shared, graded); });
  const std::map<std::string, Usage> usage = usage_of(all);
  const std::size_t answered = std::ranges::count(all, true, &Labels::has_graded);
  const auto has_sure = [&](const Labels& labels) {
    return std::ranges::any_of(labels.others, [&](auto& it) { return users_.contains(it.first); });
  };
  // A name that might be a draft's, or the graded problem's own, needs far more support.
  const auto is_weak = [&](const std::string& label) {
    return is_scratch(label) || is_misspelling(label, graded_);
  };
  const auto is_supported = [&](const std::string& label, std::size_t count, std::size_t of) {
    return count >= (is_weak(label) ? std::max<std::size_t>(3, of / 4)
                                    : std::max<std::size_t>(2, of / 20)) &&
           4 * usage.at(label).beside_any >= usage.at(label).all;
  };

  for (const auto& [label, use] : usage) {
    if (is_supported(label, use.beside_graded, answered)) users_[label] = use.all;
  }
  std::map<std::string, std::size_t> on_this_paper;
  for (const Labels& labels : all) {
    if (!labels.has_graded && !has_sure(labels)) continue;
    for (const auto& [label, in_own_folder] : labels.others) ++on_this_paper[label];
  }
  // Another paper's names never stand beside this one's. Nor do "q1" and "q2" where a class
  // numbers its answers, so enough of the class must have used the teacher's names.
  const std::size_t sitting = std::ranges::count_if(
      all, [&](const Labels& labels) { return labels.has_graded || has_sure(labels); });
  const bool knows_names = answered > 1 && 5 * sitting >= all.size();
  const bool numbers_problems = std::ranges::any_of(graded_, has_digit);
  for (const auto& [label, use] : usage) {
    if (knows_names && 2 * on_this_paper[label] < use.all &&
        (numbers_problems || !(has_digit(label) || is_scratch(label))) &&
        is_supported(label, use.beside_any, all.size() - sitting)) {
      users_[label] = use.all;
    }
    if (users_.contains(label)) {
      sure_.push_back(label);
    } else if (use.beside_any > 1 || (answered > 1 && use.in_own_folder > 1 && !is_weak(label))) {
      doubtful_.push_back(label);
    }
  }
  are_usual_ = !users_.empty() && 2 * std::ranges::count_if(all, has_sure) >= std::ssize(all);
}

bool OtherProblems::own(std::string_view path) const {
  if (sure_.empty()) return false;
  for (const std::string& name : names_along(path)) {
    if (holds_one_of(name, sure_)) return true;
    if (is_misspelling(name, graded_)) return false;
    if (is_misspelling(name, sure_) && !is_generic(name) && !is_scratch(name)) return true;
  }
  return false;
}

bool OtherProblems::may_own(std::string_view path) const {
  return own(path) || std::ranges::any_of(names_along(path), [&](const std::string& name) {
           return holds_one_of(name, doubtful_);
         });
}

bool OtherProblems::name(std::string_view path) const {
  return contains(sure_, names_along(path)[0]);
}

std::string OtherProblems::summary() const {
  if (users_.empty()) return "";
  Strings parts;
  parts.reserve(users_.size());
  for (const auto& [label, count] : users_) {
    parts.push_back(fmt::format("{} ({})", in_quotes(label), counted(count, "student")));
  }
  return "taken for other problems' names, and not graded: " + join(parts, ", ");
}

}  // namespace judge::intake
