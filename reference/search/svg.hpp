#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "search/text.hpp"

namespace search {

/// Any bytes as printable ASCII that is safe between tags and inside a quoted attribute.
inline std::string xml_text(std::string_view bytes) {
  std::string text;
  for (const char c : printable(bytes)) {
    if (std::string_view("&<>\"'").find(c) == std::string_view::npos) {
      text += c;
    } else {
      text += "&#" + std::to_string(c) + ';';
    }
  }
  return text;
}

struct Point {
  int x;
  int y;
};

/// A drawing on a white sheet, in pixels from the top left. Every text and value is escaped.
class Svg {
 public:
  struct Attribute {
    Attribute(std::string_view name, std::string_view value)
        : markup(' ' + std::string(name) + "=\"" + xml_text(value) + '"') {}
    Attribute(std::string_view name, int value) : Attribute(name, std::to_string(value)) {}

    std::string markup;
  };
  using Style = std::vector<Attribute>;

  void rectangle(Point corner, int width, int height, const Style& style) {
    add("rect", {{"x", corner.x}, {"y", corner.y}, {"width", width}, {"height", height}}, style);
  }

  void circle(Point centre, int radius, const Style& style) {
    add("circle", {{"cx", centre.x}, {"cy", centre.y}, {"r", radius}}, style);
  }

  /// `outline` is in SVG's path language: "M0 0h8v8z".
  void path(std::string_view outline, const Style& style) { add("path", {{"d", outline}}, style); }

  void text(Point at, std::string_view words, const Style& style = {}) {
    add("text", {{"x", at.x}, {"y", at.y}}, style, words);
  }

  std::string document(int width, int height) const {
    const std::string size = std::to_string(width) + ' ' + std::to_string(height);
    return "<svg xmlns=\"http://www.w3.org/2000/svg\"" +
           markup_of({{"width", width}, {"height", height}, {"viewBox", "0 0 " + size}}) +
           " font-family=\"sans-serif\" font-size=\"12\" fill=\"#1b2230\">\n"
           "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n" +
           body_ + "</svg>\n";
  }

 private:
  static std::string markup_of(const Style& attributes) {
    std::string markup;
    for (const Attribute& attribute : attributes) markup += attribute.markup;
    return markup;
  }

  void add(const std::string& tag, const Style& place, const Style& style,
           std::string_view words = "") {
    body_ += '<' + tag + markup_of(place) + markup_of(style) +
             (words.empty() ? "/>\n" : '>' + xml_text(words) + "</" + tag + ">\n");
  }

  std::string body_;
};

/// The start of a path's outline.
inline std::string move_to(Point point) {
  return 'M' + std::to_string(point.x) + ' ' + std::to_string(point.y);
}

}  // namespace search
