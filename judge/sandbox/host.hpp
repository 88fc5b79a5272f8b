#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/text.hpp"
#include "sandbox/isolation.hpp"

namespace judge::sandbox {

/// What every sandbox of one call shares.
struct Config {
  fs::path launcher;
  Isolation level = Isolation::none;
  /// 0 when Landlock is not used.
  int landlock_abi = 0;
  /// From `readable_paths`.
  Strings readable;
  std::string submission_filter;
  std::string tool_filter;
  /// While this descriptor is readable, waiting for a run throws Interrupted.
  int cancelled = -1;
  /// A file through which the sandboxes that have it learn of each other's large runs.
  int crowd = -1;
};

/// The kernel's Landlock version, or 0. JUDGE_LANDLOCK_ABI lowers it, to try what an older
/// kernel gives.
int landlock_abi();

Config configure_sandbox(const fs::path& launcher, Isolation level, const Strings& readable,
                         int landlock_version = landlock_abi());

/// Why a level does not work here.
struct UnusableLevel {
  Isolation level;
  std::string reason;
};

struct IsolationChoice {
  /// Nothing when no level that may be used works.
  std::optional<Config> config;
  std::vector<UnusableLevel> unusable;
};

/// Tries `wanted`, or else each containing level from the strongest down, by running a program
/// in it: Ubuntu 24.04 grants a namespace and then refuses the first mount.
IsolationChoice choose_isolation(const fs::path& launcher, std::optional<Isolation> wanted,
                                 const Strings& readable);

}  // namespace judge::sandbox
