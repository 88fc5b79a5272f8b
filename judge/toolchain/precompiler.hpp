#pragma once

#include <atomic>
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
  /// does fails to build. Throws JudgeError.
  std::optional<Precompiled> header_for(SandboxSlot& slot, const Language& language,
                                        const std::string& tools, std::string_view source,
                                        Prelude planned);

 private:
  bool common_headers_serve(SandboxSlot& slot, const Language& language, const std::string& tools,
                            std::string_view source);
  std::optional<Precompiled> obtain(SandboxSlot& slot, const Language& language,
                                    const std::string& tools, const Strings& headers,
                                    bool stands_in);
  std::vector<Strings> kept(const std::string& tools);
  /// Counts a plain compile that `key` would have shortened, in this call or an earlier one.
  bool is_often_wanted(const std::string& key);

  BuildCache& cache_;
  fs::path index_;
  Once<NameSet> rare_names_;
  Once<bool> builds_;
  std::atomic_flag has_begun_common_;
  std::mutex mutex_;
  std::set<std::string> started_;
};

}  // namespace judge::toolchain
