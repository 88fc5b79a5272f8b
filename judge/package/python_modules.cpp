#include "package/python_modules.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace judge::package {
namespace {

void collect_modules(std::string_view code, const std::vector<Source>& includes,
                     std::set<std::string>& seen, std::vector<SourceFile>& modules) {
  for (const Source& include : includes) {
    for (const SourceFile& file : include.files) {
      if (!file.name.ends_with(".py") || contains(file.name, "/")) continue;
      if (find_import(code, fs::path(file.name).stem().string()) == code.npos) continue;
      if (!seen.insert(file.name).second) continue;
      collect_modules(file.bytes, includes, seen, modules);
      modules.push_back(file);
    }
  }
}

}  // namespace

std::size_t find_import(std::string_view code, std::string_view module) {
  for (const std::string_view line : split_lines(without_bom(code))) {
    if (!contains(line, module)) continue;
    const Strings words = split_words(replace_all(line.substr(0, line.find('#')), ",", " "));
    if (words.size() < 2) continue;
    if (words[0] == "from" ? words[1] == module : words[0] == "import" && contains(words, module)) {
      return line.data() - code.data();
    }
  }
  return code.npos;
}

std::vector<SourceFile> imported_modules(std::string_view code, const Source& program,
                                         const std::vector<Source>& includes) {
  std::set<std::string> seen;
  // A lone rules.py is run under another name, and so may import the package's rules.py.
  for (const SourceFile& file : program.files) {
    if (program.files.size() > 1) seen.insert(file.name);
  }
  std::vector<SourceFile> modules;
  collect_modules(code, includes, seen, modules);
  return modules;
}

void add_imported_modules(Source& program, const std::vector<Source>& includes) {
  std::string code;
  for (const SourceFile& file : program.files) {
    if (file.name.ends_with(".py")) code.append(without_bom(file.bytes)).append("\n");
  }
  const std::vector<SourceFile> modules = imported_modules(code, program, includes);
  if (modules.empty()) return;
  if (program.files.size() == 1) {
    program.files[0].name = "__main__.py";
    program.entry_point.clear();
  }
  append(program.files, modules);
}

}  // namespace judge::package
