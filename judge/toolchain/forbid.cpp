#include "toolchain/forbid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "toolchain/names.hpp"

namespace judge::toolchain {
namespace {

constexpr std::size_t most_uses = 20;

/// The header that an entry names, or "".
std::string header_of(const std::string& entry) {
  if (entry.size() > 2 && (entry[0] == '<' || entry[0] == '"')) {
    return entry.substr(1, entry.size() - 2);
  }
  return entry.ends_with(".h") || entry.ends_with(".hpp") ? entry : "";
}

bool is_same_header(const std::string& used, const std::string& entry) {
  const std::string named = header_of(entry), header = named.empty() ? entry : named;
  const auto in_cpp = [](const std::string& name) {
    return name.ends_with(".h") ? "c" + name.substr(0, name.size() - 2) : name;
  };
  // That one brings every standard header with it.
  return in_cpp(used) == in_cpp(header) || (used == "bits/stdc++.h" && entry[0] == '<');
}

/// Whether `wanted` is a run of `parts`. std::ranges::sort is std::sort too.
bool holds(Strings parts, const Strings& wanted) {
  for (const char* inner : {"ranges", "pmr", "__cxx11"}) {
    if (!contains(wanted, inner)) std::erase(parts, inner);
  }
  return !wanted.empty() &&
         std::search(parts.begin(), parts.end(), wanted.begin(), wanted.end()) != parts.end();
}

bool is_use_of(const NameUse& use, const Strings& wanted, const Names& names) {
  for (std::size_t i = 0; wanted.size() == 1 && i < use.parts.size(); ++i) {
    if (use.parts[i] == wanted[0] && !use.is_own[i]) return true;
  }
  if (wanted.size() < 2 || !contains(use.parts, wanted.back())) return false;
  if (holds(use.parts, wanted) || (use.is_call && wanted[0] == "std")) return true;
  return use.is_unqualified && std::ranges::any_of(names.open, [&](Strings whole) {
           append(whole, use.parts);
           return holds(std::move(whole), wanted);
         });
}

}  // namespace

Strings forbidden_uses(const std::vector<SourceFile>& files, const Strings& forbidden,
                       const std::vector<SourceFile>& given) {
  if (forbidden.empty()) return {};
  std::vector<SourceFile> all = files;
  append(all, given);
  const Names names = names_in(all);
  std::vector<Strings> wanted = mapped(forbidden, [&](const std::string& entry) {
    return header_of(entry).empty() ? name_parts(entry) : Strings();
  });
  Strings found;
  for (const NameUse& use : names.uses) {
    for (std::size_t i = 0; use.file < files.size() && i < forbidden.size(); ++i) {
      const bool is_header = !use.header.empty();
      if (is_header ? !is_same_header(use.header, forbidden[i])
                    : !is_use_of(use, wanted[i], names)) {
        continue;
      }
      const bool is_indirect = is_header && !contains(forbidden[i], use.header);
      const std::string line = printable(fmt::format(
          "{}:{}: {} is forbidden in this problem{}", files[use.file].name, use.line, forbidden[i],
          is_indirect ? fmt::format(", and <{}> brings it", use.header) : ""));
      if (!contains(found, line)) found.push_back(line);
      if (found.size() == most_uses) return found;
    }
  }
  return found;
}

}  // namespace judge::toolchain
