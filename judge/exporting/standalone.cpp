
#include "exporting/standalone.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"
#include "package/package.hpp"
#include "source/lexer.hpp"

namespace judge::exporting {
namespace {

constexpr std::size_t max_include_depth = 200;

bool is_pragma_once(const source::Directive& it) {
  return it.name == "pragma" && it.argument == "once";
}

struct Header {
  const Source* owner;
  const SourceFile* file;
};

std::optional<Header> find_in(const Source& owner, const fs::path& name) {
  const auto file =
      std::ranges::find(owner.files, name.lexically_normal().string(), &SourceFile::name);
  return file == owner.files.end() ? std::nullopt : std::optional(Header{&owner, &*file});
}

/// Flattens one translation unit.
class Paster {
 public:
  explicit Paster(const std::vector<Source>& includes) : includes_(includes) {}

  std::string flatten(const Header& source) {
    paste(source);
    return std::move(text_);
  }

 private:
  std::optional<Header> resolve(const Header& from, const source::Directive& directive) const {
    if (directive.name != "include") return std::nullopt;
    const std::string_view spelt = directive.argument;
    const bool quoted = spelt.starts_with('"');
    if (!quoted && !spelt.starts_with('<')) return std::nullopt;
    const fs::path name = spelt.substr(1, spelt.find(quoted ? '"' : '>', 1) - 1);
    const auto beside = find_in(*from.owner, fs::path(from.file->name).parent_path() / name);
    if (quoted && beside) return beside;
    for (const Source& include : includes_) {
      if (const auto found = find_in(include, name)) return found;
    }
    return std::nullopt;
  }

  void track_branches(std::string_view directive) {
    if (directive.starts_with("if")) pasted_.emplace_back();
    if (directive.starts_with("el")) pasted_.back().clear();
    if (directive.starts_with("endif") && pasted_.size() > 1) pasted_.pop_back();
  }

  /// A header pasted in one branch of an `#if` may be pasted again, so it gets a guard in place of
  /// its `#pragma once`.
  void include(const Header& header) {
    const auto holds = [&](const auto& files) { return files.contains(header.file); };
    if (holds(open_) || std::ranges::any_of(pasted_, holds)) return;
    text_ += fmt::format("// {}\n", one_line(header.file->name));
    if (std::ranges::none_of(source::directives_in(header.file->bytes), is_pragma_once)) {
      return paste(header);
    }
    pasted_.back().insert(header.file);
    const std::size_t guard = guards_.emplace(header.file, guards_.size()).first->second;
    text_ += fmt::format("#ifndef PASTED_HEADER_{0}\n#define PASTED_HEADER_{0}\n", guard);
    paste(header);
    text_ += "#endif\n";
  }

  void paste(const Header& header) {
    if (text_.size() > package::max_program_size.count || open_.size() > max_include_depth) {
      throw InputError("the headers around '{}' are too large or deep to paste in",
                       header.file->name);
    }
    open_.insert(header.file);
    std::string text = replace_all(header.file->text(), "\r\n", "\n");
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    std::size_t copied = 0;
    for (const source::Directive& directive : source::directives_in(text)) {
      track_branches(directive.name);
      const std::optional<Header> included = resolve(header, directive);
      if (!included && !is_pragma_once(directive)) continue;
      text_.append(text, copied, directive.begin - copied);
      copied = std::min(text.find_first_of("\r\n", directive.end), text.size() - 1) + 1;
      if (included) include(*included);
    }
    text_.append(text, copied);
    open_.erase(header.file);
  }

  const std::vector<Source>& includes_;
  std::string text_;
  std::set<const SourceFile*> open_;
  /// The `#pragma once` headers that are in, for the file and each `#if` branch that is open.
  std::vector<std::set<const SourceFile*>> pasted_{1};
  std::map<const SourceFile*, std::size_t> guards_;
};

/// Statements that make `module` importable, with its text in a string.
std::string definition_of(const SourceFile& module, std::string_view indent) {
  const std::string text =
      replace_all(replace_all(module.text(), "\\", "\\\\"), "'''", R"(\'\'\')");
  return fmt::format(
      "{0}# {1}, pasted in by judge export\n"
      "{0}import sys as _sys, types as _types\n"
      "{0}_sys.modules['{2}'] = _types.ModuleType('{2}')\n"
      "{0}exec(compile('''{3}\n''', '{1}', 'exec'), vars(_sys.modules['{2}']))\n",
      indent, module.name, fs::path(module.name).stem().string(), text);
}

void paste_modules(SourceFile& file, const Source& program, const std::vector<Source>& includes) {
  if (contains(file.bytes, "pasted in by judge export")) return;
  const std::vector<SourceFile> modules = package::imported_modules(file.text(), program, includes);
  if (modules.empty()) return;
  file.bytes = std::string(file.text());
  std::size_t at = file.bytes.size();
  for (const SourceFile& module : modules) {
    at = std::min(at, package::find_import(file.bytes, fs::path(module.name).stem().string()));
  }
  const std::string indent = file.bytes.substr(at, file.bytes.find_first_not_of(" \t", at) - at);
  std::string definitions;
  for (const SourceFile& module : modules) definitions += definition_of(module, indent);
  file.bytes.insert(at, definitions);
}

}  // namespace

bool is_cpp_source(std::string_view name) {
  return contains(Strings{".cpp", ".cc", ".cxx", ".c++", ".C"},
                  fs::path(name).extension().string());
}

bool is_c_or_cpp_source(std::string_view name) {
  return is_cpp_source(name) || name.ends_with(".c");
}

Source paste_includes(const Source& program, const std::vector<Source>& includes) {
  Source whole = program;
  for (std::size_t i = 0; i < program.files.size(); ++i) {
    SourceFile& file = whole.files[i];
    if (file.name.ends_with(".py")) paste_modules(file, program, includes);
    if (is_c_or_cpp_source(file.name)) {
      file.bytes = Paster(includes).flatten({&program, &program.files[i]});
    }
  }
  return whole;
}

}  // namespace judge::exporting
