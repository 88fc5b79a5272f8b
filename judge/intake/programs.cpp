#include "intake/programs.hpp"

#include <algorithm>
#include <bitset>
#include <functional>
#include <map>
#include <optional>
#include <set>

#include "base/encoding.hpp"
#include "source/dependencies.hpp"
#include "source/lexer.hpp"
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
  /// Those without a `main` that define what it wants, and the files that define what it offers.
  NodeSet linked, rivals;
  std::map<std::string, std::size_t> far_headers;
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
    const Strings endings = file.language != nullptr ? file.language->endings : Strings{".cpp"};
    nodes.push_back({&file, source::dependencies_of(file.bytes, endings),
                     taken.insert(plain).second ? plain : file.path,
                     problem_named(stem_of(file.path), problems) != nullptr});
  }
  return nodes;
}

/// What `-I` would find: the one nearest header whose path ends in `name`.
std::optional<std::size_t> find_far_header(const Node& user, const std::string& name,
                                           const std::vector<Node>& nodes) {
  std::optional<std::size_t> found;
  std::size_t nearest = 0;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    const std::string_view path = nodes[i].path;
    if (nodes[i].file->kind != Kind::header || !(path.ends_with(name) || path == name.substr(1)))
      continue;
    const std::size_t shared =
        1 + folder_part(path.substr(0, std::ranges::mismatch(path, user.path).in1 - path.begin()))
                .size();
    if (shared >= nearest) found = shared > nearest ? std::optional(i) : std::nullopt;
    nearest = std::max(nearest, shared);
  }
  return found;
}

/// The exact name first; then the name before a site changed it, in any letter case as on Windows.
void resolve_includes(std::vector<Node>& nodes) {
  std::map<std::string, std::size_t> exact, loose;
  std::set<std::string, std::less<>> last_parts;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    exact.emplace(nodes[i].file->path, i);
    loose.emplace(lower_case(nodes[i].path), i);
    last_parts.emplace(last_part(nodes[i].path));
  }
  for (Node& user : nodes) {
    const std::string folder(folder_part(user.path));
    for (const std::string& spelt :
         std::set(user.needs.includes.begin(), user.needs.includes.end())) {
      const std::string name = spelt.substr(1, spelt.size() - 2);
      const bool is_plain = !contains(name, "/"), is_quoted = spelt.starts_with('"');
      const std::string path =
          is_plain ? folder + name : (fs::path(folder) / name).lexically_normal().string();
      auto found = exact.find(path);
      if (is_quoted &&
          (found != exact.end() || (found = loose.find(lower_case(path))) != loose.end())) {
        nodes[found->second].path = path;
        user.included.set(found->second);
      } else if (last_parts.contains(last_part(name))) {
        // `<math.h>` is the system's, unless the student has one in a folder for headers.
        const auto header = find_far_header(user, (is_quoted ? "/" : "/include/") + name, nodes);
        if (header) user.included.set(user.far_headers[spelt] = *header);
      }
    }
  }
}

void find_definitions(std::vector<Node>& nodes) {
  std::map<std::string_view, NodeSet> definers;
  NodeSet helpers;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    for (const std::string& name : nodes[i].needs.defined) definers[name].set(i);
    helpers[i] = nodes[i].file->kind == Kind::source && !nodes[i].needs.has_main;
  }
  std::set<std::string_view> wanted;
  for (Node& user : nodes) {
    for (const std::string& name : user.needs.wanted) {
      const auto found = definers.find(name);
      if (found == definers.end()) continue;
      user.linked |= found->second & helpers;
      wanted.insert(name);
    }
  }
  for (Node& node : nodes) {
    for (const std::string& name : node.needs.defined) {
      if (wanted.contains(name)) node.rivals |= definers[name];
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
    if (user.needs.sees_its_folder) {
      user.used[index] = beside && !source.needs.has_main && !names_tests(stem);
    } else if (user.file->kind != Kind::header) {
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

/// A source that only the linker would miss comes last, and only if no member defines the same.
std::vector<std::size_t> closure(std::size_t main, const std::vector<Node>& nodes,
                                 std::string& doubt) {
  NodeSet same_language, seen, linked;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    same_language[i] = nodes[i].file->language == nodes[main].file->language;
  }
  const auto is_lacking = [&](std::size_t i) {
    return linked[i] && !seen[i] && (nodes[i].rivals & seen).none();
  };
  std::vector<std::size_t> found{main};
  seen.set(main);
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Node& user = nodes[found[next]];
    NodeSet fresh = (user.included | (user.used & same_language)) & ~seen;
    linked |= user.linked & same_language;
    for (std::size_t i = 0; i < nodes.size() && next + 1 == found.size() && fresh.none(); ++i) {
      if (!is_lacking(i)) continue;
      fresh.set(i);
      for (std::size_t other = i + 1; other < nodes.size() && doubt.empty(); ++other) {
        if (nodes[i].rivals[other] && is_lacking(other) &&
            nodes[i].file->bytes != nodes[other].file->bytes) {
          doubt = in_quotes(nodes[i].file->path) + " and " + in_quotes(nodes[other].file->path) +
                  " both define what the program needs";
        }
      }
    }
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

std::string with_far_headers(std::string_view text,
                             const std::map<std::string, std::string>* paths) {
  if (paths == nullptr || paths->empty()) return std::string(text);
  std::string changed;
  std::size_t copied = 0;
  for (const source::Directive& line : source::directives_in(text)) {
    const auto path = paths->find(std::string(line.argument));
    if (line.name != "include" || path == paths->end()) continue;
    const std::size_t at = line.argument.data() - text.data();
    changed.append(text, copied, at - copied).append(path->second);
    copied = at + line.argument.size();
  }
  return changed.append(text, copied);
}

}  // namespace

bool StudentProgram::holds(const StudentFile& file) const {
  return std::ranges::find(members, &file, &Member::file) != members.end();
}

StudentPrograms::StudentPrograms(const std::vector<StudentFile>& files, const Problems& problems) {
  std::vector<Node> nodes = nodes_of(files, problems);
  resolve_includes(nodes);
  find_definitions(nodes);
  far_headers_.resize(nodes.size());
  paths_.reserve(nodes.size());
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    paths_.push_back(nodes[i].path);
    for (const auto& [spelt, header] : nodes[i].far_headers) {
      const fs::path path =
          fs::path(nodes[header].path).lexically_relative(folder_part(nodes[i].path));
      far_headers_[i][spelt] = '"' + path.string() + '"';
    }
    if (nodes[i].file->kind == Kind::source) find_users(nodes, i);
  }
  for (std::size_t main = 0; main < nodes.size(); ++main) {
    if (nodes[main].file->kind != Kind::source) continue;
    std::string doubt;
    const std::vector<std::size_t> needed = closure(main, nodes, doubt);
    NodeSet included;
    for (const std::size_t i : needed) included |= nodes[i].included;
    StudentProgram program{.has_main = nodes[main].needs.has_main,
                           .is_test = is_own_test(nodes[main], needed.size() > 1, problems),
                           .doubt = doubt};
    program.members.reserve(needed.size());
    for (const std::size_t i : needed) {
      program.members.push_back({nodes[i].file, paths_[i],
                                 i != main && included[i] && nodes[i].file->kind == Kind::source,
                                 &far_headers_[i]});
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
  for (const auto& [file, path, is_included, far_headers] : program.members) {
    const std::string text = with_far_headers(file->bytes, far_headers);
    source.files.push_back({std::string(path.substr(folder)) + (is_included ? ".inc" : ""),
                            hidden.empty() ? text : with_hidden_names(text, hidden)});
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
