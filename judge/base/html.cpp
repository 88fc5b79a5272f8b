#include "base/html.hpp"

#include "base/digest.hpp"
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

Html to_html(const OfflinePage& page) {
  Html policy = html(
      "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; "
      "img-src data:; font-src data:");
  if (!page.script.empty()) policy += html("; script-src 'sha512-{}'", sha512_base64(page.script));
  return html(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>{}</style>
</head>
<body{}>
{}{}</body>
</html>
)",
              policy, page.title, Html{page.style}, html_if_any(R"( class="{}")", page.body_class),
              page.body, html_if_any("<script>{}</script>\n", Html{page.script}));
}

}  // namespace judge
