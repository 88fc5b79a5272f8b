#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "model/limits.hpp"
#include "sandbox/sandbox.hpp"
#include "toolchain/language.hpp"
#include "toolchain/secret_lines.hpp"

namespace judge::toolchain {

/// A folder of the cache, for a sandbox's shelf.
struct CachedFolder {
  std::string key;
  fs::path folder;
};

/// A built program, kept in the cache.
struct Executable {
  /// The digest of everything that went into it.
  std::string key;
  fs::path folder;
  const Language* language = nullptr;
  /// The language's run command, with the folder and the memory limit still to be filled in.
  Strings run;
  /// Null unless it has secret files.
  std::shared_ptr<const SecretLines> secrets;
  /// Whether its standard error goes nowhere, and so counts towards no limit.
  bool is_muted = false;
  /// Under unit tests: the programs that are run in its place.
  std::vector<Executable> parts;
  /// The student's files, if it is a submission.
  std::vector<SourceFile> handed_in;
  /// Why a part did not build; empty if it did.
  std::string failure;
  /// Signs of tampering that building a part showed.
  TextPairs oddities;
  /// Its language's `SharedFiles`, if it has any.
  std::optional<CachedFolder> shared;
  /// Whether a run may still be tried with its language's `QuickStart`. Null if it gets no try.
  std::shared_ptr<std::atomic<bool>> may_start_quickly;

  /// Keeps `language` alive, if that was made for this build.
  std::shared_ptr<const Language> own_language;
  /// The slips that were taken out of its source.
  Changes mends;
  /// The same program with more slips taken out, and under the sanitizers. Either may be null.
  std::shared_ptr<const Executable> mended, sanitized;

  /// The same program, with `time_factor` in place of its language's and with more variables.
  Executable with_time_factor(double time_factor, const Strings& environment = {}) const;
  /// The same program, run with that `QuickStart`.
  Executable started_quickly() const;
};

/// `words` with `flags` in place of `{shared}`, or with nothing there if there is no `folder`.
Strings with_shared(const Strings& words, const Strings& flags, const std::string& folder);

/// The wall limit is twice the CPU time and a second.
sandbox::RunLimits run_limits(const Limits& limits);

/// The row's variables, and a PATH that starts with its own folders.
Strings environment_of(const Language& language);

}  // namespace judge::toolchain
