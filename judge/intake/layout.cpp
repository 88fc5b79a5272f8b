#include "intake/layout.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "base/archive.hpp"
#include "intake/flat_names.hpp"
#include "intake/sites.hpp"
#include "source/dependencies.hpp"

namespace judge::intake {
namespace {

using Kind = Item::Kind;

Strings work_in(const Level& level) {
  Strings names;
  for (const auto& [name, kind] : level) {
    if (may_be_a_student(name, kind)) names.push_back(name);
  }
  return names;
}

/// The site that named most of a level. A student's odd file name must not decide it.
Site site_of(const Level& level) {
  for (const Site site : {Site::moodle, Site::blackboard, Site::brightspace, Site::canvas}) {
    std::size_t named = 0, others = 0;
    for (const auto& [name, kind] : level) {
      // Canvas makes no folders, and its pattern is loose enough to fit "class_2024_1_s01".
      const bool plain_folder = kind == Kind::folder && archive_ending(name).empty();
      if (parse_site_name(site, name) && !(site == Site::canvas && plain_folder)) {
        ++named;
      } else if (may_be_a_student(name, kind)) {
        ++others;
      }
    }
    if (named > others || (named > 0 && named == others && site != Site::canvas)) return site;
  }
  return Site::folders;
}

/// "week3-" for the folder "week3-submissions", if most of its entries start so.
std::string repository_prefix(std::string_view folder, const Level& level) {
  constexpr std::string_view mark = "submissions";
  if (!folder.ends_with("-submissions")) return "";
  const std::string prefix(folder.substr(0, folder.size() - mark.size()));
  const Strings names = work_in(level);
  const auto is_clone = [&](const std::string& name) {
    return name.starts_with(prefix) && level.at(name) == Kind::folder;
  };
  return 2 * std::ranges::count_if(names, is_clone) > std::ssize(names) ? prefix : "";
}

bool names_a_room(std::string_view name) {
  return std::ranges::any_of(
      Strings{"room", "section", "hall", "考场", "机房"},
      [&](const std::string& word) { return find_word(name, word).has_value(); });
}

/// "s#" for "s01"; empty for a name without digits.
std::string shape_of(const std::string& name) {
  std::string shape;
  for (const char letter : name) {
    const bool is_digit = letter >= '0' && letter <= '9';
    if (!is_digit || !shape.ends_with('#')) shape += is_digit ? '#' : letter;
  }
  return has_digit(name) ? shape : "";
}

class LayoutReader {
 public:
  LayoutReader(const std::deque<Item>& items, const std::string& name, const Problems& problems)
      : items_(items), name_(name), problems_(problems) {}

  std::vector<ClassFolder> read() {
    ClassFolder top = at("");
    while (top.site == Site::folders) {
      if (add_problem_folders(top)) return std::move(found_);
      const auto wrapper = wrapper_in(top);
      if (!wrapper) break;
      top = below(top, *wrapper);
      const Problem* problem = problem_called(*wrapper);
      if (problem != nullptr && problems_.size() > 1) top.problem = problem->name;
    }
    add_rooms(std::move(top));
    return std::move(found_);
  }

 private:
  std::deque<Item>::const_iterator first_at(const std::string& path) const {
    return std::ranges::lower_bound(items_, path, {}, &Item::path);
  }

  ClassFolder at(const std::string& path) const {
    ClassFolder folder{path};
    for (auto item = first_at(path); item != items_.end() && item->path.starts_with(path); ++item) {
      const std::string_view rest = std::string_view(item->path).substr(path.size());
      const std::string_view name = first_part(rest);
      if (name.empty() || name == "..") continue;
      folder.level[std::string(name)] = name == rest ? item->kind : Kind::folder;
    }
    folder.site = site_of(folder.level);
    const std::string own = path.empty() ? name_ : path.substr(0, path.size() - 1);
    folder.repository_prefix = repository_prefix(unpacked(last_part(own)), folder.level);
    if (!folder.repository_prefix.empty()) folder.site = Site::github;
    return folder;
  }

  ClassFolder below(const ClassFolder& parent, const std::string& name) const {
    ClassFolder folder = at(parent.path + name + "/");
    folder.problem = parent.problem;
    return folder;
  }

  /// The problem whose name is the whole of a file's or a folder's.
  const Problem* problem_called(std::string_view name) const {
    const std::string stem = lower_case(stem_of(name));
    const Problem* problem = problem_named(stem_of(name), problems_);
    if (problem == nullptr) return nullptr;
    const std::string wanted = lower_case(problem->name);
    return wanted == stem || wanted == without_copy_mark(stem) ? problem : nullptr;
  }

  bool names_a_program(std::string_view name) const {
    const auto lists_it = [&](const Problem* problem) {
      return std::ranges::count(problem->submit, name, last_part) > 0;
    };
    return is_generic(without_copy_mark(stem_of(name))) || problem_called(name) != nullptr ||
           std::ranges::any_of(problems_, lists_it);
  }

  /// A module, a student's tests, or `lamp/lamp.cpp`: beside a program, it is no other student's.
  bool goes_with_a_program(const ClassFolder& folder, const std::string& name) const {
    if (names_tests(stem_of(name))) return true;
    if (folder.level.at(name) == Kind::folder) {
      const auto is_its = [&](const std::string& inner) { return stem_of(inner) == name; };
      return !has_digit(name) && std::ranges::any_of(work_in(below(folder, name).level), is_its);
    }
    const Item& item = *first_at(folder.path + name);
    return item.kind == Kind::source && !has_digit(name) && item.bytes.size() == item.size.count &&
           !source::dependencies_of(item.bytes, item.language->endings).has_main;
  }

  /// Whether a folder holds one student's programs, and not a class.
  bool is_one_students(const ClassFolder& folder) const {
    if (folder.site != Site::folders) return false;
    const auto is_program = [&](const std::string& name) { return names_a_program(name); };
    Strings names = work_in(folder.level);
    const auto programs = std::ranges::count_if(names, is_program);
    if (programs == 0) {
      const auto is_numbered_header = [](const auto& entry) {
        return entry.second == Kind::header && has_digit(entry.first);
      };
      if (names.empty()) return std::ranges::count_if(folder.level, is_numbered_header) <= 1;
      return names.size() == 1 && folder.level.at(names[0]) == Kind::source;
    }
    std::erase_if(names, [&](const std::string& name) {
      return !is_program(name) && goes_with_a_program(folder, name);
    });
    return 3 * programs >= std::ssize(names);
  }

  /// The entry that holds the whole class, if one does.
  std::optional<std::string> wrapper_in(const ClassFolder& folder) const {
    const Strings names = work_in(folder.level);
    if (names == Strings{"data", "source"}) return "source";  // A Lemon contest.
    if (names.size() != 1 || folder.level.at(names[0]) != Kind::folder) return std::nullopt;
    if (is_one_students(below(folder, names[0]))) return std::nullopt;
    return names[0];
  }

  /// The folders in one that holds no other work; otherwise none.
  std::map<std::string, ClassFolder> only_folders_in(const ClassFolder& folder) const {
    std::map<std::string, ClassFolder> folders;
    for (const std::string& name : work_in(folder.level)) {
      if (folder.level.at(name) != Kind::folder) return {};
      folders.emplace(name, below(folder, name));
    }
    return folders;
  }

  static std::set<std::string> students_in(const ClassFolder& folder, std::string_view problem) {
    std::set<std::string> ids;
    for (auto& [name, id] : students_in_names(work_in(folder.level), {std::string(problem)})) {
      if (!id.empty() && !is_generic(id)) ids.insert(std::move(id));
    }
    return ids;
  }

  /// `pots/s01.cpp` beside `maze/s01.cpp`.
  bool add_problem_folders(const ClassFolder& top) {
    const auto is_graded = [&](const auto& entry) {
      return problem_called(entry.first) != nullptr;
    };
    if (std::ranges::none_of(top.level, is_graded)) return false;
    std::map<std::string, ClassFolder> folders = only_folders_in(top);
    std::set<std::string> students;
    bool holds_a_class = false;
    for (const auto& [name, folder] : folders) {
      if (problem_called(name) == nullptr) continue;
      std::set<std::string> ids = students_in(folder, unpacked(name));
      holds_a_class |= !is_one_students(folder) || (top.path.empty() && !ids.empty());
      students.merge(ids);
    }
    const std::size_t count = folders.size();
    std::erase_if(folders, [&](const auto& entry) {
      const auto is_known = [&](const std::string& id) { return students.contains(id); };
      return !is_graded(entry) && entry.second.site == Site::folders &&
             std::ranges::none_of(students_in(entry.second, unpacked(entry.first)), is_known);
    });
    if (!holds_a_class || folders.size() < 2 || 2 * folders.size() < count) return false;
    for (auto& [name, folder] : folders) {
      const Problem* problem = problem_called(name);
      folder.problem = problem != nullptr ? problem->name : std::string(unpacked(name));
      add_rooms(std::move(folder));
    }
    return true;
  }

  /// Whether each is a download of its own. A student's files may bear a site's names by chance.
  static bool are_downloads(const std::map<std::string, ClassFolder>& folders) {
    const Site first = folders.begin()->second.site;
    return std::ranges::all_of(folders, [&](const auto& entry) {
      const ClassFolder& folder = entry.second;
      std::set<std::string> ids;
      for (const auto& [name, kind] : folder.level) {
        if (const auto named = parse_site_name(folder.site, name)) ids.insert(named->id);
      }
      return ids.size() > 1 ||
             (folder.site == first && first != Site::folders && first != Site::canvas);
    });
  }

  /// Students' own folders have much the same names inside. Rooms have different names of one kind.
  bool are_rooms(const std::map<std::string, ClassFolder>& folders) const {
    std::map<std::string, std::size_t> uses, shapes;
    std::size_t entries = 0, of_programs = 0, crowded = 0, named = 0;
    for (const auto& [name, folder] : folders) {
      const Strings inside = work_in(folder.level);
      const bool is_named = names_a_room(name);
      named += is_named ? 1 : 0;
      crowded += inside.size() > 1 ? 1 : 0;
      for (const std::string& entry : inside) {
        const bool is_folder = folder.level.at(entry) == Kind::folder;
        const bool may_be_anyone = is_named || (is_folder && !is_scratch(unpacked(entry)) &&
                                                problem_named(entry, problems_) == nullptr);
        ++entries;
        of_programs +=
            names_a_program(entry) || !(may_be_anyone || is_numbered(stem_of(entry))) ? 1 : 0;
        ++uses[lower_case(entry)];
        ++shapes[shape_of(std::string(stem_of(entry)))];
      }
    }
    if (entries == 0 || 10 * of_programs > entries) return false;
    if (named == folders.size()) return true;
    shapes.erase("");
    const auto is_usual = [&](const auto& shape) { return 2 * shape.second > entries; };
    return 2 * crowded > folders.size() && 10 * uses.size() >= 9 * entries &&
           (std::ranges::any_of(shapes, is_usual) || entries >= 5 * folders.size());
  }

  /// "s01" or "20241234", but not "v2".
  static bool is_numbered(std::string_view name) {
    return name.size() >= 2 && name.find_last_not_of("0123456789") + 1 <= name.size() - 2;
  }

  void add_rooms(ClassFolder top) {
    std::map<std::string, ClassFolder> folders;
    if (top.site == Site::folders) folders = only_folders_in(top);
    const bool downloads = !folders.empty() && are_downloads(folders);
    if (!downloads && (folders.size() < 2 || !are_rooms(folders))) {
      return found_.push_back(std::move(top));
    }
    for (auto& [name, folder] : folders) {
      const Problem* problem = problem_named(unpacked(name), problems_);
      if (downloads && problem != nullptr) folder.problem = problem->name;
      if (!downloads) folder.room = unpacked(name);
      add_rooms(std::move(folder));
    }
  }

  const std::deque<Item>& items_;
  const std::string& name_;
  const Problems& problems_;
  std::vector<ClassFolder> found_;
};

}  // namespace

bool may_be_a_student(std::string_view name, Item::Kind kind) {
  return kind == Kind::folder || kind == Kind::source || !archive_ending(name).empty();
}

std::vector<ClassFolder> find_class_folders(const std::deque<Item>& items, const std::string& name,
                                            const Problems& problems) {
  return LayoutReader(items, name, problems).read();
}

}  // namespace judge::intake
