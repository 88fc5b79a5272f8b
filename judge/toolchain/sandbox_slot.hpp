#pragma once

#include <memory>
#include <set>
#include <string>

#include "sandbox/sandbox.hpp"
#include "toolchain/executable.hpp"

namespace judge::toolchain {

/// A sandbox that starts on first use and remembers what its shelf holds, so that a program is
/// copied in once for all its runs.
class SandboxSlot {
 public:
  explicit SandboxSlot(const sandbox::Config& config) : config_(config) {}

  sandbox::Sandbox& sandbox();

  /// Empties the shelf, unless all that it holds was put there for `owner`.
  void reserve_for(const std::string& owner);

  /// Copies a folder of the host to the shelf, unless `key`, a digest, is there. Returns its path
  /// for runs.
  std::string shelve(const std::string& key, const fs::path& folder);

  /// Shelves `executable`, empties the box, and returns the command that runs it under `limits`
  /// plus its language's allowances.
  sandbox::Command prepare(const Executable& executable, const Limits& limits,
                           sandbox::Profile profile);

  /// Ends the sandbox and whatever runs in it. The next use starts a new one.
  void reset();

 private:
  const sandbox::Config& config_;
  std::unique_ptr<sandbox::Sandbox> sandbox_;
  std::string owner_;
  std::set<std::string> shelved_;
};

}  // namespace judge::toolchain
