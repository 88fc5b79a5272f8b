#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/class_results.hpp"
#include "toolchain/language.hpp"

// Who handed in what. Nothing here writes a file. docs/submissions.md has the rules.

namespace judge::intake {

struct Options {
  /// Contest rules: only `pots.cpp` or `pots/pots.cpp` counts. A near miss is MISSING, and named.
  bool strict = false;
  /// Of file names; empty for UTF-8.
  std::string encoding;
  /// The encoding of a student's sources, by the student's id or name.
  std::map<std::string, std::string> source_encodings;
};

/// A class's folder or archive.
struct Download {
  fs::path path;
  /// The name of the one problem that it is for; empty if the names have to tell.
  std::string problem;
};

using SourceVisitor = std::function<void(const std::string& name, std::string_view bytes)>;

/// The files of a class, in memory. It refers to the problems and the languages.
class Submissions {
 public:
  /// A student who is in several downloads is one student. Throws InputError only if a whole
  /// download is unreadable, nobody is found, or an encoding is unknown or names no student.
  Submissions(const std::vector<Download>& downloads, std::vector<const Problem*> problems,
              const toolchain::LanguageTable& languages, const Options& options);

  /// A hand-in to be judged has files and the notes on how they were found; any other is MISSING
  /// or ATTENTION with its cause.
  ClassResults gradebook() const;

  /// `hand_in` with its submitter's `file`, and what that needs, as the program; none if they have
  /// no such source. `file` is a path as messages give it, or an end of one that is unique.
  std::optional<HandIn> use(const HandIn& hand_in, const Problem& problem,
                            const std::string& file) const;

  /// Shows `visit` each source and header of the hand-in's submitter, under a name that `use`
  /// takes.
  void for_each_source(const HandIn& hand_in, const SourceVisitor& visit) const;

  /// The files behind `hand_in`, or behind all its candidates, under the student's own paths and
  /// without the changes that building needs.
  std::vector<SourceFile> files_of(const HandIn& hand_in, const Problem& problem) const;

 private:
  struct Contents;
  std::shared_ptr<const Contents> contents_;
};

/// The gradebook of one download.
ClassResults read_submissions(const fs::path& submissions, std::vector<const Problem*> problems,
                              const toolchain::LanguageTable& languages, const Options& options);

/// One student's file, folder or archive, by the same rules. What cannot be read is ATTENTION.
HandIn read_submission(const fs::path& path, const Problem& problem,
                       const toolchain::LanguageTable& languages, const Options& options = {});

}  // namespace judge::intake
