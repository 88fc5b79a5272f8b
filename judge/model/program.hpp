#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"

namespace judge {

struct SourceFile {
  /// Relative to the program's own folder, with `/` between parts.
  std::string name;
  std::string bytes;
  /// The teacher's code, built with a student's. It is kept from the runs, unless the language runs
  /// from its sources, and its lines are kept out of compiler messages and standard error.
  bool is_secret = false;
  /// What the teacher named for a file that is not UTF-8. It is for pages, and changes no result.
  std::string encoding;

  /// Without a UTF-8 byte order mark.
  std::string_view text() const { return without_bom(bytes); }
};

/// A program's text, as it goes to the compiler.
struct Source {
  /// What results and messages call it: "pots.cpp", "output_validator".
  std::string name;
  std::vector<SourceFile> files;
  /// The id of a row in the language table; when empty, the file endings decide.
  std::string language;
  /// The main file or class, where the language has a choice; when empty, its convention decides.
  std::string entry_point;
};

inline Bytes size_of(const Source& source) {
  Bytes size;
  for (const SourceFile& file : source.files) size.count += file.bytes.size();
  return size;
}

/// Where one of a package's programs is: a file or a folder.
struct Program {
  /// Its path inside the package: "output_validator", "submissions/accepted/bfs.cpp".
  std::string name;
  fs::path path;
  std::string language;
  std::string entry_point;
  /// If it is gathered from several places: each file by the name that it takes. `path` is then
  /// one of them.
  std::map<std::string, fs::path> parts;
};

/// How one source fared with its compiler.
struct ProgramRecord {
  /// The digest of the source and of all that builds and runs it.
  std::string key;
  std::string language;
  std::string compiler;
  /// Empty when it built.
  std::string failure;
  std::string messages;
  /// The queue's worker that built it; empty for this machine.
  std::string worker;
};

}  // namespace judge
