#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <type_traits>

namespace judge {

/// Markup that is safe to put into a page. Text gets there only through `html`, which escapes it.
struct Html {
  std::string text;

  void operator+=(const Html& more) { text += more.text; }
  bool empty() const { return text.empty(); }
};

/// Any bytes as printable text, safe between tags and inside a quoted attribute.
std::string html_text(std::string_view bytes);

template <class Value>
auto as_markup(const Value& value) {
  if constexpr (std::is_same_v<Value, Html>) {
    return std::string_view(value.text);
  } else if constexpr (std::is_arithmetic_v<Value>) {
    return value;
  } else {
    return html_text(value);
  }
}

/// `pattern` with each `{}` filled in.
template <class... Values>
Html html(const char* pattern, const Values&... values) {
  return {fmt::format(fmt::runtime(pattern), as_markup(values)...)};
}

}  // namespace judge
