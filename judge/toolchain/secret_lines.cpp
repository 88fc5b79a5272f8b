#include "toolchain/secret_lines.hpp"

#include <fmt/core.h>

#include <cctype>

#include "base/text.hpp"

namespace judge::toolchain {
namespace {

/// A shorter text could be a part of any source by chance.
constexpr std::size_t shortest_part = 12;

/// Only visible ASCII, as compilers also escape other bytes, each in its own way.
std::string squeezed(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, [](unsigned char byte) { return std::isgraph(byte) == 0; });
  return kept;
}

/// The code in "   12 |   code", as GCC and rustc quote it, or in pytest's ">   code".
std::optional<std::string_view> past_gutter(std::string_view line) {
  const std::size_t bar = line.find_first_not_of(" 0123456789");
  if (bar == line.npos || (line[bar] != '|' && line[bar] != '>')) return std::nullopt;
  return line.substr(bar + 1);
}

/// Carets under a quoted line, or the labels that hang from them.
bool is_underline(std::string_view line) {
  return trim(line).starts_with('|') || line.find_first_not_of(" \t^~") == line.npos;
}

}  // namespace

SecretLines::SecretLines(const std::vector<SourceFile>& files) {
  for (const SourceFile& file : files) {
    (file.is_secret ? secret_text_ : own_text_) += squeezed(file.bytes);
    if (!file.is_secret) continue;
    for (const std::string_view line : split_lines(file.bytes)) lines_.insert(squeezed(line));
  }
  for (const SourceFile& file : files) {
    if (file.is_secret) continue;
    for (const std::string_view line : split_lines(file.bytes)) lines_.erase(squeezed(line));
  }
  lines_.erase("");
}

bool SecretLines::is_quoted_in(std::string_view line) const {
  const std::optional<std::string_view> in_gutter = past_gutter(line);
  if (in_gutter && trim(line).starts_with('|')) return false;
  std::string code = squeezed(in_gutter.value_or(line));
  if (lines_.contains(code)) return true;
  // A long line is quoted in part.
  if (code.starts_with("...")) code.erase(0, 3);
  if (code.ends_with("...")) code.resize(code.size() - 3);
  if (code.size() < shortest_part || contains(own_text_, code)) return false;
  // The start is enough, as GCC spells a stray byte further on as "<e9>".
  return contains(secret_text_, code) ||
         (in_gutter && !contains(own_text_, code.substr(0, shortest_part)) &&
          contains(secret_text_, code.substr(0, shortest_part)));
}

std::string SecretLines::without_assertion(std::string_view line) const {
  constexpr std::string_view opening = "Assertion `";
  const std::size_t begin = line.find(opening), end = line.rfind("' failed");
  if (begin == line.npos || end == line.npos || end < begin + opening.size()) {
    return std::string(line);
  }
  const std::string code = squeezed(line.substr(0, end).substr(begin + opening.size()));
  if (contains(own_text_, "(" + code + ")")) return std::string(line);
  return fmt::format("{}Assertion failed.", line.substr(0, begin));
}

std::string SecretLines::conceal(std::string_view said) const {
  if (secret_text_.empty()) return std::string(said);
  std::string shown;
  bool is_dropping = false;
  for (const std::string_view line : split_lines(said)) {
    is_dropping = (is_dropping && is_underline(line)) || is_quoted_in(line);
    if (!is_dropping) shown.append(without_assertion(line)).push_back('\n');
  }
  return shown;
}

}  // namespace judge::toolchain
