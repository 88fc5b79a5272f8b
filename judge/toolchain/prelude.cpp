#include "toolchain/prelude.hpp"

#include <algorithm>
#include <map>

namespace judge {
namespace {

constexpr std::size_t most_headers = 32;
constexpr std::string_view everything = "bits/stdc++.h";

bool take(std::string_view& text, std::string_view start) {
  if (!text.starts_with(start)) return false;
  text.remove_prefix(start.size());
  return true;
}

void skip(std::string_view& text, std::string_view bytes) {
  text.remove_prefix(std::min(text.find_first_not_of(bytes), text.size()));
}

/// False if a comment might not end where it seems to.
bool skip_comments(std::string_view& text) {
  for (skip(text, " \t\r\n"); text.starts_with("//") || text.starts_with("/*");
       skip(text, " \t\r\n")) {
    const bool is_line = text[1] == '/';
    const std::size_t end = is_line ? text.find_first_of("\r\n") : text.find("*/", 2);
    const std::string_view comment = text.substr(0, end);
    if (end == text.npos || contains(comment, "\\") || contains(comment, "?\?/")) return false;
    text.remove_prefix(end + (is_line ? 0 : 2));
  }
  return true;
}

bool is_standard_looking(std::string_view header) {
  if (header == everything) return true;
  if (header.ends_with(".h")) header.remove_suffix(2);
  return !header.empty() && header.find_first_not_of("abcdefghijklmnopqrstuvwxyz_") == header.npos;
}

/// The C library's headers are quick to parse.
bool is_slow(const std::string& header) {
  return header == everything || !(header.starts_with('c') || header.ends_with(".h"));
}

}  // namespace

Strings leading_includes(std::string_view source) {
  source = without_bom(source);
  Strings headers;
  while (headers.size() < most_headers && skip_comments(source) && take(source, "#")) {
    skip(source, " \t");
    if (!take(source, "include")) break;
    skip(source, " \t");
    if (!take(source, "<")) break;
    const std::string_view header = source.substr(0, source.find('>'));
    source.remove_prefix(header.size());
    if (!take(source, ">") || !is_standard_looking(header)) break;
    headers.emplace_back(header);
    skip(source, " \t");
    const bool line_ends =
        source.starts_with('\n') || source.starts_with('\r') || source.starts_with("//");
    if (!line_ends || header == everything) break;
  }
  return headers;
}

std::vector<Prelude> choose_preludes(const std::vector<Strings>& includes) {
  std::vector<Prelude> preludes;
  preludes.reserve(includes.size());
  for (const Strings& headers : includes) {
    preludes.push_back({std::ranges::any_of(headers, is_slow) ? headers : Strings()});
  }

  for (std::size_t round = 0; round < most_preludes; ++round) {
    std::map<Strings, std::vector<Prelude*>> sharers;
    for (Prelude& prelude : preludes) {
      Strings start;
      for (const std::string& header : prelude.pays ? Strings() : prelude.headers) {
        start.push_back(header);
        if (is_slow(header)) sharers[start].push_back(&prelude);
      }
    }
    // The start that most share, and of equals the longest, which sorts last.
    auto best = sharers.end();
    for (auto each = sharers.begin(); each != sharers.end(); ++each) {
      if (each->second.size() >= (best == sharers.end() ? least_sharers : best->second.size()))
        best = each;
    }
    if (best == sharers.end()) break;
    for (Prelude* prelude : best->second) *prelude = {best->first, true};
  }
  return preludes;
}

}  // namespace judge
