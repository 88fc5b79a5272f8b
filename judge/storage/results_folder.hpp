#pragma once

#include <functional>

#include "base/files.hpp"

namespace judge::storage {

/// The `--out` folder of a grading, held against other calls for as long as this lives.
class ResultsFolder {
 public:
  /// Creates it if need be. Throws InputError if another call holds it, or if it holds files of
  /// the user's that the reports would replace.
  explicit ResultsFolder(const fs::path& path);
  ~ResultsFolder();

  /// Closes all that judge wrote in it to other users, and the folder too unless it has other
  /// files.
  static void keep_private(const fs::path& path);

  /// The names that a grading writes in it.
  static bool writes(const fs::path& name);

  const fs::path& path() const { return path_; }
  fs::path store() const;

  /// Calls `write` with an empty folder, and then moves each thing in it into this one. A report
  /// is never seen half written, and a failure of `write` leaves all the old ones.
  void replace_reports(const std::function<void(const fs::path&)>& write) const;

 private:
  fs::path path_;
  Descriptor lock_;
};

}  // namespace judge::storage
