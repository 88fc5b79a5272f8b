#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"
#include "model/program.hpp"
#include "toolchain/language.hpp"

// The slips that can be read off a source, and the changes that take them out.

namespace judge::explaining {

/// One thing for a student to change.
struct Change {
  /// An imperative clause: "add `#include <cstring>`".
  std::string text;
  /// Empty and 0 if it is about no line.
  std::string file;
  std::size_t line = 0;
};

using Changes = std::vector<Change>;

/// The edits that take one habit out of a source.
struct Mend {
  struct Edit {
    std::size_t file, line, begin, end;
    std::string text;
  };

  Change change;
  std::vector<Edit> edits;
  std::string prepend;
};

/// The language's habits that `source` seems to have. `messages` are its compiler's.
std::vector<Mend> find_habits(const Source& source, const toolchain::Language& language,
                              std::string_view messages);

/// Every line keeps its number.
Source mended(Source source, const std::vector<Mend>& mends);

/// Where the program might read and write, other than where `io` lets it. The standard streams come
/// first, so that a file is blamed only if the program needs it.
std::vector<NamedFiles> guess_files(const Source& source, const NamedFiles& io);

/// "read `pots.in`, not `post.in`", for a program that uses the files of `guess`.
Change change_of_files(const Source& source, const NamedFiles& guess, const NamedFiles& io);

}  // namespace judge::explaining
