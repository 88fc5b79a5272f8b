#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "base/installation.hpp"
#include "base/text.hpp"
#include "package/file_node.hpp"
#include "package/icpc/constants.hpp"
#include "package/package.hpp"

namespace judge::package {
namespace {

void collect_modules(std::string_view code, const std::vector<Source>& includes,
                     std::set<std::string>& seen, std::vector<SourceFile>& modules) {
  for (const Source& include : includes) {
    for (const SourceFile& file : include.files) {
      if (!file.name.ends_with(".py") || contains(file.name, "/")) continue;
      if (find_import(code, fs::path(file.name).stem().string()) == code.npos) continue;
      if (!seen.insert(file.name).second) continue;
      collect_modules(file.text(), includes, seen, modules);
      modules.push_back(file);
    }
  }
}

/// Both Pythons end in `.py`, and only the `#!` line tells them apart.
bool is_python2(const SourceFile& file) {
  const std::string_view line = std::string_view(file.bytes).substr(0, file.bytes.find('\n'));
  return file.name.ends_with(".py") && line.starts_with("#!") && contains(line, "python2");
}

Source load_parts(const Problem& problem, const Program& program) {
  Source source{.name = "parts"};
  for (const auto& [name, path] : program.parts) {
    const Program part{.name = path.lexically_proximate(problem.root), .path = path};
    source.files.push_back({name, load_program(problem, part).files.at(0).bytes});
  }
  return source;
}

}  // namespace

Source load_program(const Problem& problem, const Program& program) {
  if (!program.parts.empty()) return load_parts(problem, program);
  const std::string heading = fmt::format("cannot read '{}':", printable(program.name));
  const auto refuse = [&](const std::string& reason) { throw InputError(heading + " " + reason); };

  Diagnostics diagnostics;
  // Only a checker that the user named lies outside.
  const FileNode entry =
      is_within(program.path, problem.root)
          ? scan(problem, program.path.lexically_proximate(problem.root), diagnostics)
          : scan({.root = program.path.parent_path()}, program.path.filename(), diagnostics);
  diagnostics.throw_errors(heading);
  if (!entry) refuse("it does not exist");
  const Strings names = entry.is_file() ? Strings{std::string(entry.leaf())} : entry.file_names();
  if (names.empty()) refuse("it holds no files");
  if (names.size() > max_program_files) {
    refuse(fmt::format("it holds more than {} files", max_program_files));
  }

  Source source{.name = std::string(entry.leaf()),
                .language = program.language,
                .entry_point = program.entry_point};
  Bytes total;
  for (const std::string& name : names) {
    std::string bytes;
    try {
      bytes =
          substitute(read_file(entry.is_file() ? entry.path : entry.path / name, max_program_size),
                     problem.jury.constants, max_program_size);
    } catch (const InputError& error) {
      refuse(error.what());
    }
    total = total + Bytes{bytes.size()};
    if (total > max_program_size)
      refuse("it is larger than the limit of " + to_string(max_program_size));
    source.files.push_back({name, std::move(bytes)});
  }
  if (source.language.empty() && std::ranges::any_of(source.files, is_python2))
    source.language = "python2";
  return source;
}

Source load_kit() {
  const fs::path root = Installation::of_this_program().reference();
  Source kit{"reference"};
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(root)) {
    if (!entry.is_regular_file()) continue;
    kit.files.push_back({entry.path().lexically_relative(root), read_file(entry)});
  }
  std::ranges::sort(kit.files, {}, &SourceFile::name);
  return kit;
}

std::size_t find_import(std::string_view code, std::string_view module) {
  for (const std::string_view line : split_lines(code)) {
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
    if (file.name.ends_with(".py")) code.append(file.text()).append("\n");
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
