#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "base/once.hpp"
#include "toolchain/build_cache.hpp"
#include "toolchain/common_headers.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/prelude.hpp"

namespace judge::toolchain {

/// Finds or makes the precompiled header that suits a source best. They are kept in the cache, for
/// later calls too. Thread-safe.
class Precompiler {
 public:
  /// `index` is a folder for the list of those in `cache`.
  Precompiler(BuildCache& cache, fs::path index) : cache_(cache), index_(std::move(index)) {}

  /// `tools` is the digest of the language's compiler. Nothing if no header pays, or the one that
  /// does is not ready. Throws JudgeError, as for the first source whose header fails to build.
  std::optional<Precompiled> header_for(SandboxSlot& slot, const Language& language,
                                        const std::string& tools, std::string_view source,
                                        Prelude planned);

 private:
  bool common_headers_serve(SandboxSlot& slot, const Language& language, const std::string& tools,
                            std::string_view source);
  std::optional<Precompiled> obtain(SandboxSlot& slot, const Language& language,
                                    const std::string& tools, const Strings& headers,
                                    bool stands_in);
  /// False if another thread is making it, or failed to.
  bool begin_making(const std::string& key);
  std::vector<Strings> kept(const std::string& tools);
  /// Counts a plain compile that `key` would have shortened, in this call or an earlier one.
  bool is_often_wanted(const std::string& key);

  BuildCache& cache_;
  fs::path index_;
  Once<NameSet> rare_names_;
  std::mutex mutex_;
  std::set<std::string> started_;
  /// Those that are being made, or that failed.
  std::set<std::string> unfinished_;
};

}  // namespace judge::toolchain
