#include "intake/programs.hpp"

#include <algorithm>
#include <bitset>
#include <functional>
#include <map>
#include <set>

#include "base/encoding.hpp"
#include "source/dependencies.hpp"
#include "source/outline.hpp"

namespace judge::intake {
namespace {

using Kind = Item::Kind;
using NodeSet = std::bitset<max_sources_per_student>;

struct Node {
  const StudentFile* file;
  source::Dependencies needs;
  std::string path;
  bool names_a_problem;
  NodeSet included;
  /// The sources that it needs if they are in the program's language.
  NodeSet used;
};

std::string respelt(const StudentFile& file, std::string_view stem) {
  const std::string_view endings = last_part(file.path).substr(stem_of(file.path).size());
  return std::string(folder_part(file.path)) + std::string(stem) +
         std::string(endings.substr(0, endings.find('.', 1)));
}

std::vector<Node> nodes_of(const std::vector<StudentFile>& files, const Problems& problems) {
  std::set<std::string> taken;
  for (const StudentFile& file : files) taken.insert(file.path);
  std::vector<Node> nodes;
  for (const StudentFile& file : files) {
    if (!file.is_code()) continue;
    const std::string plain = respelt(file, without_copy_mark(stem_of(file.path)));
    const Strings endings = file.language != nullptr ? file.language->endings : Strings{".c"};
    nodes.push_back({&file, source::dependencies_of(file.bytes, endings),
                     taken.insert(plain).second ? plain : file.path,
                     problem_named(stem_of(file.path), problems) != nullptr});
  }
  return nodes;
}

/// The exact name first; then the name before a site changed it, in any letter case as on Windows.
void resolve_includes(std::vector<Node>& nodes) {
  std::map<std::string, std::size_t> exact, loose;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    exact.emplace(nodes[i].file->path, i);
    loose.emplace(lower_case(nodes[i].path), i);
  }
  for (Node& user : nodes) {
    const std::string folder(folder_part(user.path));
    for (const std::string& name : user.needs.includes) {
      const bool is_plain = !contains(name, "/");
      const std::string path =
          is_plain ? folder + name : (fs::path(folder) / name).lexically_normal().string();
      auto found = exact.find(path);
      if (found == exact.end() && (found = loose.find(lower_case(path))) == loose.end()) continue;
      nodes[found->second].path = path;
      user.included.set(found->second);
    }
  }
}

void find_users(std::vector<Node>& nodes, std::size_t index) {
  const Node& source = nodes[index];
  const std::string_view stem = stem_of(source.path), folder = folder_part(source.path);
  const std::string package(last_part(folder.substr(0, folder.size() - 1)));
  // In Java a word in lower case is a variable, even with a program such as maze.java beside it.
  const bool is_module =
      !source.file->language->entry_is_class || !source.needs.has_main || stem != lower_case(stem);
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    Node& user = nodes[i];
    const bool beside = folder_part(user.path) == folder;
    if (user.file->kind != Kind::header) {
      user.used[index] = is_module && user.needs.names_module(stem) &&
                         (beside || user.needs.packages.contains(package));
    } else if (!source.needs.has_main) {
      // It defines what the header declares.
      const bool namesake = stem_of(user.path) == stem;
      user.used[index] =
          source.included[i] ? namesake || !source.names_a_problem : namesake && beside;
    }
  }
}

std::vector<std::size_t> closure(std::size_t main, const std::vector<Node>& nodes) {
  NodeSet same_language, seen;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    same_language[i] = nodes[i].file->language == nodes[main].file->language;
  }
  std::vector<std::size_t> found{main};
  seen.set(main);
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Node& user = nodes[found[next]];
    const NodeSet fresh = (user.included | (user.used & same_language)) & ~seen;
    if (fresh.none()) continue;
    seen |= fresh;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      if (fresh[i]) found.push_back(i);
    }
  }
  return found;
}

/// `test.cpp` is many a beginner's one program, so the name is not enough.
bool is_own_test(const Node& node, bool needs_others, const Problems& problems) {
  const std::string_view stem = stem_of(node.path), folder = folder_part(node.path);
  if (contains(Strings{"setup", "package-info", "module-info", "__init__"}, stem)) return true;
  const Problem* problem = problem_of_path(node.path, problems);
  if (problem != nullptr && names_tests(problem->name)) return false;
  const std::string folders = "/" + lower_case(folder);
  if (!names_tests(stem) && !contains(folders, "/test/") && !contains(folders, "/tests/")) {
    return false;
  }
  return needs_others || !node.needs.has_main || (node.names_a_problem && names_tests(stem)) ||
         node.needs.names_module("unittest") || node.needs.names_module("pytest");
}

std::string common_folder(const StudentProgram& program) {
  std::string folder(folder_part(program.members[0].path));
  for (const StudentProgram::Member& member : program.members) {
    folder.erase(std::ranges::mismatch(folder, member.path).in1, folder.end());
  }
  return std::string(folder_part(folder));
}

/// Adds `.inc` to each of the `hidden` names that ends a quoted path.
std::string with_hidden_names(std::string_view text, const std::set<std::string_view>& hidden) {
  std::string changed;
  for (std::size_t quote = 0; (quote = text.find('"')) != text.npos;) {
    changed += text.substr(0, quote);
    changed += hidden.contains(last_part(text.substr(0, quote))) ? ".inc\"" : "\"";
    text.remove_prefix(quote + 1);
  }
  return changed += text;
}

}  // namespace

bool StudentProgram::holds(const StudentFile& file) const {
  return std::ranges::find(members, &file, &Member::file) != members.end();
}

StudentPrograms::StudentPrograms(const std::vector<StudentFile>& files, const Problems& problems) {
  std::vector<Node> nodes = nodes_of(files, problems);
  resolve_includes(nodes);
  paths_.reserve(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    paths_.push_back(nodes[i].path);
    if (nodes[i].file->kind == Kind::source) find_users(nodes, i);
  }
  for (std::size_t main = 0; main < nodes.size(); ++main) {
    if (nodes[main].file->kind != Kind::source) continue;
    const std::vector<std::size_t> needed = closure(main, nodes);
    NodeSet included;
    for (const std::size_t i : needed) included |= nodes[i].included;
    StudentProgram program{.has_main = nodes[main].needs.has_main,
                           .is_test = is_own_test(nodes[main], needed.size() > 1, problems)};
    program.members.reserve(needed.size());
    for (const std::size_t i : needed) {
      program.members.push_back({nodes[i].file, paths_[i],
                                 i != main && included[i] && nodes[i].file->kind == Kind::source});
    }
    programs_.push_back(std::move(program));
  }
  std::stable_partition(programs_.begin(), programs_.end(), std::mem_fn(&StudentProgram::has_main));
}

Source source_of(const StudentProgram& program) {
  const StudentFile& main = program.main();
  Source source{.name = one_line(main.path)};
  const std::size_t folder = program.is_listed ? 0 : common_folder(program).size();
  // A source that another includes must not be compiled on its own as well.
  std::set<std::string_view> hidden;
  for (const StudentProgram::Member& member : program.members) {
    if (member.is_included) hidden.insert(last_part(member.path));
  }
  for (const auto& [file, path, is_included] : program.members) {
    source.files.push_back({std::string(path.substr(folder)) + (is_included ? ".inc" : ""),
                            hidden.empty() ? file->bytes : with_hidden_names(file->bytes, hidden)});
    if (!is_utf8(file->bytes)) source.files.back().encoding = file->encoding;
  }
  if (program.is_listed) return source;

  source.language = main.language->id;
  if (source.files.size() == 1) {
    source.files[0].name = last_part(respelt(main, stem_of(main.path)));
    return source;
  }
  source.entry_point = source.files[0].name;
  if (main.language->entry_is_class) {
    const source::JavaSource java = source::scan_java(main.bytes);
    source.entry_point = java.main_classes.empty() ? "" : java.main_classes[0];
    if (is_file_name(java.public_type)) {
      std::string& name = source.files[0].name;
      name = std::string(folder_part(name)) + java.public_type + main.language->endings[0];
    }
  }
  return source;
}

}  // namespace judge::intake
