#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/once.hpp"
#include "model/program.hpp"
#include "toolchain/build_cache.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/precompiler.hpp"
#include "toolchain/prelude.hpp"
#include "toolchain/sandbox_slot.hpp"

namespace judge::toolchain {

struct BuildRequest {
  Source source;
  /// It must outlive the Executable.
  const Language& language;
  Limits limits;
  /// Folders for the include path. The build can read these, its source and the system's files.
  std::vector<Source> includes;
  /// Only makes the build quicker, so it is no part of any key.
  Prelude prelude;
};

struct Build {
  /// Nothing when the source is at fault.
  std::optional<Executable> executable;
  /// Why there is no executable, in one line.
  std::string failure;
  /// What the compiler said, printable and cut short.
  std::string messages;
  /// False on a cache hit.
  bool compiled = false;
};

/// A compilation as the cache has it. Its folder holds what was made, unless it failed.
struct Compiled : CachedFolder {
  /// Empty if it worked.
  std::string failure;
  std::string messages;
};

/// The row's `self_test`, as a program.
Source self_test_of(const Language& language);

/// Compiles programs in a sandbox, through the cache. Thread-safe, with a SandboxSlot for each
/// thread.
class Toolchain {
 public:
  Toolchain(const fs::path& cache, sandbox::Isolation level)
      : cache_(cache / "builds"), precompiler_(cache_, cache / "preludes"), level_(level) {}

  /// Throws JudgeError when the host is at fault: the compiler is missing or starved, or it cannot
  /// build its own self-test either.
  Build build(SandboxSlot& slot, const BuildRequest& request);

  /// The digest of all that decides how the program builds and runs. It builds nothing.
  std::string behaviour_key(SandboxSlot& slot, const BuildRequest& request);

  /// The first line that the language's `version` command prints. Throws JudgeError.
  std::string version_of(SandboxSlot& slot, const Language& language);

  /// Throws JudgeError, with what went wrong, unless the language has built and run its self-test.
  void require_working(SandboxSlot& slot, const Language& language);

  /// The compilation under `key`. If the cache lacks it, `make` compiles into the folder that it is
  /// given, and the outcome is kept unless it is transient.
  Compiled compile_once(const std::string& key,
                        const std::function<Compilation(const fs::path&)>& make);

  BuildCache& cache() { return cache_; }

  /// The request's prelude. Nothing if it does not pay.
  std::optional<Precompiled> precompile(SandboxSlot& slot, const BuildRequest& request);

 private:
  std::string build_key(SandboxSlot& slot, const BuildRequest& request, const Layout& layout);
  /// Nothing if the language has none, or this version of its tools cannot make them.
  std::optional<CachedFolder> shared_files(SandboxSlot& slot, const Language& language);
  Compilation compile_quickly(SandboxSlot& slot, const BuildRequest& request, const Layout& layout,
                              const fs::path& out);

  Once<bool> working_languages_;
  BuildCache cache_;
  Precompiler precompiler_;
  sandbox::Isolation level_;
};

}  // namespace judge::toolchain
