#include "base/shell.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

namespace judge {

std::string shell_line(const Strings& words) {
  const auto is_safe = [](unsigned char byte) {
    return std::isalnum(byte) != 0 ||
           std::string_view("_-+=./:,@%").find(byte) != std::string::npos;
  };
  Strings spelt = mapped(words, [&](const std::string& word) {
    return !word.empty() && std::ranges::all_of(word, is_safe)
               ? word
               : fmt::format("'{}'", replace_all(word, "'", "'\\''"));
  });
  return join(spelt, " ");
}

}  // namespace judge
