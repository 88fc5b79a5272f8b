#pragma once

#include <map>
#include <string>
#include <vector>

#include "intake/intake.hpp"
#include "model/class_results.hpp"
#include "similarity/comparison.hpp"

namespace judge::course {

/// How a class's work is compared. By default only identical files are looked for.
struct SimilaritySetup {
  bool ranks_pairs = false;
  /// Starter code, besides that of each package.
  std::vector<SourceFile> base;
  /// By the problem's name.
  std::map<std::string, std::vector<similarity::Submission>> archived;

  /// Reads each `--base` and `--archive`: a source, a folder or a packed folder. Throws InputError
  /// if one is unreadable or holds no source.
  void read(const Strings& bases, const Strings& archives,
            const std::vector<const Problem*>& problems, const toolchain::LanguageTable& languages,
            const std::string& encoding);
};

/// The book of `all`, in which each hand-in has its `originals`.
ClassResults with_originals(const intake::Submissions& all);

/// If the book has been judged, wrong outputs are evidence too.
similarity::Findings find_similar_work(const ClassResults& book, const SimilaritySetup& setup);

/// Adds identical files to the book's notices, and if pairs are ranked writes their page and JSON
/// into `folder`. It changes no grade, and nothing that a student sees.
void report_similar_work(ClassResults& book, const SimilaritySetup& setup, const fs::path& folder);

}  // namespace judge::course
