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
  Html operator+(const Html& more) const { return {text + more.text}; }
  bool empty() const { return text.empty(); }
};

/// Any bytes as printable text, safe between tags and inside a quoted attribute.
std::string html_text(std::string_view bytes);

template <class Value>
auto as_markup(const Value& value) {
  if constexpr (std::is_same_v<Value, Html>) {
    return std::string_view(value.text);
  } else if constexpr (std::is_same_v<Value, char>) {
    return html_text(std::string_view(&value, 1));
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

/// `pattern` filled in with `content`, or nothing if that is empty.
template <class Content>
Html html_if_any(const char* pattern, const Content& content) {
  return content.empty() ? Html() : html(pattern, content);
}

/// A page that holds its own images and fonts. It may load nothing, and run only its `script`.
struct OfflinePage {
  std::string title;
  /// Our own text, which is not escaped.
  std::string style, script;
  std::string body_class;
  Html body;
};

Html to_html(const OfflinePage& page);

}  // namespace judge
