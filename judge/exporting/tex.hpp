#pragma once

#include <string>
#include <string_view>

#include "base/text.hpp"

namespace judge::exporting {

struct TexStatement {
  std::string text;
  /// The kinds of Markdown that were kept as plain text, such as "links".
  Strings unconverted;
};

/// A legacy statement from Markdown: headings, paragraphs, lists, quotations, tables, code,
/// emphasis, images and `$` mathematics. Mathematics is TeX already and is copied; all else is
/// escaped.
TexStatement markdown_to_tex(std::string_view title, std::string_view markdown);

}  // namespace judge::exporting
