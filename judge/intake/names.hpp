#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"
#include "toolchain/language.hpp"

// What the name of a handed-in file says about it. Paths have `/` between their parts.

namespace judge::intake {

using Problems = std::vector<const Problem*>;

/// One thing in a download. An archive inside it stands as a folder: "s01/work.zip/pots.cpp".
struct Item {
  enum class Kind {
    folder,
    source,
    /// Or any other file that a problem lists under `submit` and that is no source.
    header,
    /// The site's own record of an attempt, with nothing of the student's in it.
    receipt,
    /// Test data and editors' files: never a student's answer.
    clutter,
    compiled,
    /// It may hold an answer that only a person can read, as a Word file may.
    foreign,
    /// It was not read: a link, a broken archive.
    refused,
  };

  std::string path;
  Kind kind = Kind::clutter;
  const toolchain::Language* language = nullptr;
  /// Of a source, a header or a receipt.
  std::string bytes;
  /// Why it cannot be judged, to go after its name: "is a link".
  std::string fault;
  /// Of those bytes, even where they were not kept.
  Bytes size;
  /// As `SourceFile::encoding`.
  std::string encoding;

  bool is_code() const { return kind == Kind::source || kind == Kind::header; }
};

/// A regular file, without its bytes.
Item classify(std::string path, const toolchain::LanguageTable& languages,
              const Problems& problems);

/// Whether a file's name is that of test data, notes or a tool's settings.
bool is_clutter(std::string_view name);

/// Whether it is that of an editor's project, which students take for their program.
bool is_project_file(std::string_view name);

/// "'pots.docx' is a Word file", printable.
std::string describe(const Item& item);

/// Whether a part of the path is a tool's own, such as `__MACOSX`, `._pots.cpp` or `.git`.
bool is_litter(std::string_view path);

std::string in_quotes(std::string_view name);
/// The first few of `parts`, and how many more there are.
std::string first_few(Strings parts, std::string_view separator);

std::string_view first_part(std::string_view path);
std::string_view last_part(std::string_view path);
/// With its final slash; empty for a path of one part.
std::string_view folder_part(std::string_view path);

/// The last part without its endings: "pots" for "a/pots.cpp.txt" and "pots.tar.gz".
std::string_view stem_of(std::string_view path);

/// "cpp" for "a/pots.CPP" and "pots.cpp.txt".
std::string ending_in(std::string_view path);

/// A folder's name without an archive's ending.
std::string_view unpacked(std::string_view name);

/// "pots" for "pots (1)" and "pots-1", as browsers and Canvas rename a second copy.
std::string_view without_copy_mark(std::string_view stem);

/// Whether a stem is one that any program may have, such as "Main" or "src".
bool is_generic(std::string_view stem);

/// Whether it is one for a draft or a tool, such as "final", "v2" or "gen".
bool is_scratch(std::string_view stem);

/// Whether it is one for tests, such as "test_pots" or "PotsTest".
bool names_tests(std::string_view stem);

bool has_digit(std::string_view text);

/// Without the spaces and punctuation that part the words of a name, at either end.
std::string_view without_separators(std::string_view name);

/// Where `word` stands in `name` as a word of its own, in any letter case: in "s01_pots" and
/// "MyPots2", but not in "spots".
std::optional<std::size_t> find_word(std::string_view name, std::string_view word);

/// The problem that a stem is named after; none if it names several.
const Problem* problem_named(std::string_view stem, const Problems& problems);

/// The same for the nearest folder around a file that names one.
const Problem* problem_of_folder(std::string_view path, const Problems& problems);

/// Whether a file has the ending of `listed`, and its stem as a word: "s01_Heap (1).h" has those
/// of "src/heap.h".
bool is_named_like(std::string_view path, std::string_view listed);

/// By a file's own name, or its folders', or else as the one problem that lists it under `submit`.
const Problem* problem_of_path(std::string_view path, const Problems& problems);

}  // namespace judge::intake
