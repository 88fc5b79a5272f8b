#include "toolchain/precompiler.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/digest.hpp"
#include "base/error.hpp"

namespace judge::toolchain {
namespace {

constexpr Limits precompile_limits{Seconds(120), mib(4096), mib(1024)};
/// With this many in the cache, only a class that repays one at once adds another.
constexpr std::size_t most_kept = 8;

std::string including(const Strings& headers) {
  return "#include <" + join(headers, ">\n#include <") + ">\n";
}

std::string prelude_key(const std::string& tools, const Strings& headers, bool stands_in = false) {
  return Digest().add(stands_in ? "common prelude 1" : "prelude 2").add(tools).add(headers).hex();
}

void precompile_into(const fs::path& out, SandboxSlot& slot, Language language,
                     const std::string& text, const Strings& more_flags = {}) {
  language.compile = language.precompile;
  append(language.compile, more_flags);
  const Layout layout{{{prelude_file, text}}, {prelude_file}};
  const Compilation made = compile(slot, language, layout, {}, precompile_limits, out);
  if (!made.failure.empty()) throw JudgeError(made.failure);
}

}  // namespace

bool Precompiler::common_headers_serve(SandboxSlot& slot, const Language& language,
                                       const std::string& tools, std::string_view source) {
  const Strings& common = language.common_headers;
  if (common.empty()) return false;
  const std::string key = Digest().add("rare names 1").add(tools).add(common).hex();
  const auto find_them = [&](const fs::path& draft) {
    const auto added_to = [&](const Strings& first, const Strings& then) {
      const TemporaryFolder out(draft);
      precompile_into(out.path(), slot, language,
                      fmt::format("{}{}\n{}", including(first), addition_mark, including(then)),
                      {"-E", "-P", "-dD", "-o", "all.txt"});
      return names_added(read_file(out.path() / "all.txt"));
    };
    // Should the full header lack one of them, a source that asks for it would gain names.
    NameSet names = added_to({every_header}, common);
    std::erase_if(names, [](const std::string& name) { return name.starts_with("__need_"); });
    names = names.empty() ? added_to(common, {every_header}) : NameSet();
    write_file(draft / "names", join({names.begin(), names.end()}, "\n"));
  };
  const NameSet& rare = rare_names_.get(key, [&] {
    const Strings names = split_words(read_file(cache_.obtain(key, find_them) / "names"));
    return NameSet(names.begin(), names.end());
  });
  return !rare.empty() && needs_only(common, rare, source);
}

std::vector<Strings> Precompiler::kept(const std::string& tools) {
  std::vector<Strings> sets;
  for (const fs::path& entry : list_folder(index_ / tools)) {
    const Strings headers = split_words(read_file(entry));
    if (entry.filename() == prelude_key(tools, headers) && cache_.has(entry.filename()))
      sets.push_back(headers);
  }
  return sets;
}

bool Precompiler::is_often_wanted(const std::string& key) {
  // The tally is kept as empty entries, which age like any other.
  for (std::size_t count = 1; count < least_sharers; ++count) {
    const std::string mark = fmt::format("{}-wanted-{}", key, count);
    if (cache_.has(mark)) continue;
    cache_.obtain(mark, [](const fs::path&) {});
    return false;
  }
  return true;
}

std::optional<Precompiled> Precompiler::header_for(SandboxSlot& slot, const Language& language,
                                                   const std::string& tools,
                                                   std::string_view source, Prelude planned) {
  bool stands_in = false, has_room = true;
  if (planned.headers == Strings{every_header}) {
    // Nearly every class needs these, so one thread makes them while another lists the rare names.
    if (planned.pays && !language.common_headers.empty()) {
      obtain(slot, language, tools, language.common_headers, true);
    }
    stands_in = common_headers_serve(slot, language, tools, source);
    if (stands_in) planned.headers = language.common_headers;
    // Of those that the plan counted, few need the whole of it.
    planned.pays &= stands_in || language.common_headers.empty();
  } else {
    const Strings own = slow_headers(leading_includes(source));
    const std::vector<Strings> sets = kept(tools);
    has_room = sets.size() < most_kept;
    std::size_t most = planned.pays ? planned.headers.size() - 1 : 0;
    for (const Strings& headers : sets) {
      if (headers.size() <= most || !std::ranges::includes(own, headers)) continue;
      planned.headers = headers;
      most = headers.size();
    }
  }

  const std::string key = prelude_key(tools, planned.headers, stands_in);
  if (!cache_.has(key)) {
    const std::lock_guard lock(mutex_);
    has_room &= started_.size() < most_preludes;
    if (!planned.pays && !started_.contains(key) && !(has_room && is_often_wanted(key))) {
      return std::nullopt;
    }
    started_.insert(key);
  }
  return obtain(slot, language, tools, planned.headers, stands_in);
}

std::optional<Precompiled> Precompiler::obtain(SandboxSlot& slot, const Language& language,
                                               const std::string& tools, const Strings& headers,
                                               bool stands_in) {
  const std::string key = prelude_key(tools, headers, stands_in);
  // GCC takes over twice as long to precompile headers as to read them, so no thread waits.
  if (!cache_.has(key) && !begin_making(key)) {
    if (!stands_in) return std::nullopt;
    const auto as_text = [&](const fs::path& draft) {
      write_file(draft / prelude_file, including(headers));
      write_file(draft / every_header, "");
    };
    const std::string text_key = Digest().add(key).add("as text").hex();
    return Precompiled{{text_key, cache_.obtain(text_key, as_text)}, stands_in};
  }
  const fs::path folder = cache_.obtain(key, [&](const fs::path& draft) {
    precompile_into(draft, slot, language, including(headers));
    if (stands_in) {
      write_file(draft / every_header, "");
    } else {
      write_file(index_ / tools / key, join(headers, " "));
    }
  });
  const std::lock_guard lock(mutex_);
  unfinished_.erase(key);
  return Precompiled{{key, folder}, stands_in};
}

bool Precompiler::begin_making(const std::string& key) {
  const std::lock_guard lock(mutex_);
  return unfinished_.insert(key).second;
}

}  // namespace judge::toolchain
