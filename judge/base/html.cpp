#include "base/html.hpp"

#include "base/text.hpp"

namespace judge {

std::string html_text(std::string_view bytes) {
  constexpr std::string_view special = "&<>\"'";
  constexpr std::string_view entities[] = {"&amp;", "&lt;", "&gt;", "&quot;", "&#39;"};
  std::string text;
  for (const char letter : printable(bytes)) {
    const std::size_t at = special.find(letter);
    text += at == special.npos ? std::string_view(&letter, 1) : entities[at];
  }
  return text;
}

}  // namespace judge
