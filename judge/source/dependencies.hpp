#pragma once

#include <set>
#include <string>
#include <string_view>

#include "base/text.hpp"
#include "base/units.hpp"

namespace judge::source {

/// Tokens take many times the room of their text, so only this much of a file is read. A longer
/// one is taken to have a `main`.
constexpr Bytes max_scanned_size = mib(1);

/// How a file may depend on others, read from its words alone.
struct Dependencies {
  bool has_main = false;
  /// The names in its `#include` lines, with their quotes or brackets.
  Strings includes;
  /// The variables and functions, as "count" and "sum(", that it defines, and those that it leaves
  /// for the linker to find.
  std::set<std::string> defined, wanted;
  /// The classes, modules or units that it uses without declaring them.
  std::set<std::string> modules;
  /// The words of its `import` lines.
  std::set<std::string> packages;
  bool ignores_case = false;
  /// As in Go, it uses what the files beside it define without naming them.
  bool sees_its_folder = false;

  bool names_module(std::string_view name) const;
};

/// `endings` are those of the file's language. A file in a language that a user added is a whole
/// program.
Dependencies dependencies_of(std::string_view text, const Strings& endings);

}  // namespace judge::source
