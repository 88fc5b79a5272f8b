#include <fmt/core.h>
#include <md4c-html.h>

#include <algorithm>

#include "base/error.hpp"
#include "statement/markup.hpp"

namespace judge::statement {
namespace {

/// Replaces the value that follows each `opening`. md4c escapes every `<` and `"` of the author's,
/// so only its own tags match.
template <class Replace>
std::string with_values(std::string_view html, std::string_view opening, Replace replace) {
  std::string result;
  for (std::size_t at = html.find(opening); at != html.npos; at = html.find(opening)) {
    const std::size_t start = at + opening.size();
    const std::size_t end = html.find('"', start);
    result += html.substr(0, start);
    result += replace(html.substr(start, end - start));
    html.remove_prefix(end);
  }
  return result.append(html);
}

}  // namespace

const unsigned markdown_dialect =
    MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_LATEXMATHSPANS;

std::string without_html_comments(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    std::size_t length = std::min(text.find_first_of("`<", 1), text.size());
    if (text.starts_with("<!--")) {
      const std::size_t end = text.find("-->");
      text.remove_prefix(end == text.npos ? text.size() : end + 3);
      continue;
    }
    if (text.starts_with('`')) {
      const std::string_view fence = text.substr(0, text.find_first_not_of('`'));
      const std::size_t end = text.find(fence, fence.size());
      const bool is_code =
          end != text.npos && (fence.size() >= 3 || !contains(text.substr(0, end), "\n"));
      length = fence.size() + (is_code ? end : 0);
    }
    kept += text.substr(0, length);
    text.remove_prefix(length);
  }
  return kept;
}

Html markdown_html(std::string_view markdown, Conversion& conversion) {
  const std::string text = without_html_comments(markdown);
  std::string html;
  const auto append = [](const MD_CHAR* piece, MD_SIZE size, void* target) {
    static_cast<std::string*>(target)->append(piece, size);
  };
  if (md_html(text.data(), static_cast<MD_SIZE>(text.size()), append, &html, markdown_dialect, 0) !=
      0) {
    throw InputError("the statement cannot be read as Markdown");
  }
  if (contains(html, "&lt;/") || contains(html, "&lt;img ") || contains(html, "&lt;br")) {
    conversion.note("HTML in a Markdown statement is shown as text");
  }
  html = with_values(html, "<a href=\"", [&](std::string_view address) {
    if (is_safe_link(address)) return address;
    conversion.note(fmt::format("the link to '{}' leads nowhere", one_line(address)));
    return std::string_view("#");
  });
  html = with_values(html, "<img src=\"", [&](std::string_view name) {
    return conversion.image_uri(replace_all(name, "%20", " "));
  });
  html = replace_all(html, "<p>{{nextsample}}</p>", next_sample_mark);
  return {replace_all(html, "<p>{{remainingsamples}}</p>", remaining_samples_mark)};
}

}  // namespace judge::statement
