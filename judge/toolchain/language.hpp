#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "model/limits.hpp"
#include "model/program.hpp"
#include "model/slip.hpp"

namespace judge::toolchain {

/// How a failed run says where it failed.
enum class Trace { none, sanitizer, python, java, pascal };

/// In the table's order.
using NamedLists = std::vector<std::pair<std::string, Strings>>;

using TextPairs = std::vector<std::pair<std::string, std::string>>;

/// A slip that can be mended in a source. docs/languages.md explains the keys.
struct Habit {
  /// What to change, as a clause. `{}` stands for the text that was found.
  std::string say;
  TextPairs replace;
  TextPairs in_strings;
  /// Names that the library has taken since an older standard.
  Strings rename;
  /// Warnings whose closing brace gets `insert` before it.
  Strings warnings;
  std::string insert;
  /// Code that the mended source starts with.
  std::string prepend;
  Slip slip = Slip::other;
};

/// Files that are made once and speed up every build and run, such as a JVM's class archives.
struct SharedFiles {
  /// A program for `commands` to work on, and the name of its file.
  std::string file;
  std::string source;
  std::vector<Strings> commands;
  /// What `{shared}` stands for in each command. In these, it is the files' folder.
  Strings compile;
  Strings run;
};

/// A first try at a test, which starts a program sooner but may not give it all that it needs.
struct QuickStart {
  /// Arguments for `run`, and the word that they follow there. Without that word there is no try.
  Strings add;
  std::string after;
  /// The most CPU time that a try which fails can waste.
  Seconds longest{};
  /// A program that holds any of these texts might pass only in this way, so it gets no try.
  Strings unless;
};

/// One row of the language table. docs/languages.md explains the keys.
struct Language {
  std::string id;
  std::string name;
  Strings endings;
  /// Its other names in a package's `languages` and `include/`.
  Strings codes;
  /// The Debian package that provides it.
  std::string install;

  Strings flags;
  Strings compile;
  Strings precompile;
  /// What stands for `{sources}` to compile the standard input.
  Strings from_input;
  /// The part of `every_header` that most programs use.
  Strings common_headers;
  /// For `{linker}`: "gold", if the host has `ld.gold`.
  std::string linker;
  SharedFiles shared;
  Strings run;
  QuickStart quick;
  Strings version;
  Strings environment;
  /// Variables for runs that only lift a limit of the runtime's.
  Strings lift_limits;
  /// Compiles secret sources to files with `bytecode_ending`, which then run in their place.
  Strings bytecode;
  std::string bytecode_ending;
  /// Folders searched for its commands before the system's.
  Strings path;
  Strings readable;

  std::string lone_file;
  /// Whether the entry point is a class that the sources declare, as in Java, and not a file.
  bool entry_is_class = false;
  bool utf8_only = false;

  Bytes memory_allowance;
  double time_factor = 1;
  Strings out_of_memory;
  Strings out_of_stack;
  /// A program that reads a number and prints twice that.
  std::string self_test;

  // No table has these: they belong to rows that are derived for a problem.

  /// The file that `compile` must leave, if the submission decides what that does.
  std::string product;
  /// Whether its programs run under the sanitizers.
  bool is_sanitized = false;
  /// The memory limit is multiplied by it, before the allowance is added.
  std::uint64_t memory_factor = 1;

  // These serve explanations, and a grade only under `forgive` and `memory_errors`.

  /// Texts on standard error, and the words for each.
  TextPairs causes;
  /// Messages that name a module or package that is not installed.
  Strings missing;
  std::vector<Habit> habits;
  /// The language that a source which does not build may really be in.
  std::string mistaken_for;
  Trace trace = Trace::none;
  Strings debug_compile;
  Strings debug_environment;
  /// The flags for each other standard.
  NamedLists standards;
  /// The names that each standard header declares.
  NamedLists headers;
  Strings header_flags;

  bool is_called(std::string_view code) const { return id == code || contains(codes, code); }
  /// Whether a problem with this list of languages takes it.
  bool is_among(const Strings& allowed) const;

  /// A problem's limits with this language's allowances.
  Limits allow_for(Limits limits) const;

  /// The options that set a debug build apart, for a command other than `debug_compile`.
  Strings debug_flags() const;
  /// Of all by which it finds slips and the lines of faults.
  std::string digest_of_slips() const;
};

class LanguageTable {
 public:
  /// Reads the files in order. A later row with a known id changes only the keys that it gives.
  /// Throws InputError with every mistake.
  static LanguageTable load(const std::vector<fs::path>& files);

  const std::vector<Language>& all() const { return rows_; }
  /// By its id, or else by one of its codes.
  const Language* find(std::string_view id) const;

  /// By the file's ending: as spelt, or else in lower case. Later rows win.
  const Language* of_file(const fs::path& name) const;

  /// The language that the source names, or else the only one among its files' endings.
  /// Throws InputError.
  const Language& of(const Source& source) const;

 private:
  std::vector<Language> rows_;
};

/// Where a command of `language` is: an absolute path as given, else in the row's `path` or the
/// system's folders. Never on the user's PATH, where `python3` is often a slow shim in their home.
std::optional<fs::path> find_command(const Language& language, const std::string& command);

/// What `{linker}` stands for on this host: one flag, or none.
Strings linker_flags(const Language& language);

/// The first command that compiling or running needs and this host lacks, or "".
std::string missing_command(const Language& language);

// What a compiler's or a failed run's words say, by the language's row. A program can forge them.

/// The row's words for the last cause that `errors` name, or "". They hold nothing of `errors`.
std::string cause_in(std::string_view errors, const Language& language);

/// The module or package that `said` names as not installed, or "".
std::string missing_package(std::string_view said, const Language& language);

/// Stands for the language of outputs that are handed in. It is in no table, and has no command.
const Language& plain_text();

/// How to build and run a program of the jury's that brings a `build` or `run` script; null for one
/// that brings neither. A submission never gets this.
const Language* script_language(const Source& source);

}  // namespace judge::toolchain
