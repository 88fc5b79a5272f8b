#pragma once

#include <optional>
#include <string>

#include "toolchain/layout.hpp"
#include "toolchain/sandbox_slot.hpp"

namespace judge::toolchain {

/// A command of the table, with its program found and all filled in that is known at build time.
/// Throws JudgeError, naming the package to install, if the program is missing.
Strings expand_command(const Strings& words, const Language& language, const Layout& layout = {},
                       const Strings& include_folders = {}, const Strings& prelude_flags = {});

/// Changes when a program that the language's commands name is replaced.
std::string identity_of(const Language& language);

struct Compilation {
  /// Empty when it succeeded.
  std::string failure;
  std::string messages;
  /// Whether another try could end otherwise.
  bool is_transient = false;
};

/// A folder of the cache that holds `prelude_file` and, as a rule, its precompiled form.
struct Precompiled : CachedFolder {
  /// Whether it holds only a language's `common_headers`, in place of `every_header`.
  bool stands_in = false;
};

constexpr const char* prelude_file = "prelude.h";

/// The layout's entry, or the bytecode that `compile` leaves in place of a secret one.
std::string entry_to_run(const Language& language, const Layout& layout);

/// Compiles in the slot's box, and on success copies what the box then holds to `out`, less the
/// secret files that no run needs. Throws JudgeError if the host falls short twice.
Compilation compile(SandboxSlot& slot, const Language& language, const Layout& layout,
                    const std::vector<Source>& includes, const Limits& limits, const fs::path& out,
                    const std::optional<Precompiled>& prelude = {},
                    const std::optional<CachedFolder>& shared = {});

}  // namespace judge::toolchain
