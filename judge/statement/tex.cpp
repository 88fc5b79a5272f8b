#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <utility>

#include "base/error.hpp"
#include "statement/markup.hpp"

namespace judge::statement {
namespace {

using Table = std::map<std::string_view, const char*>;

constexpr int max_tex_depth = 64;
/// Text is read again for each level of nesting and each use of a macro.
constexpr Bytes max_tex_work = mib(64);
constexpr const char* paragraph_break = "<span class=\"break\"></span>";

/// Commands that stand for fixed HTML.
const Table symbols = {{"\\", "<br>"},
                       {"newline", "<br>"},
                       {"par", paragraph_break},
                       {"ldots", "…"},
                       {"dots", "…"},
                       {",", "&#8239;"},
                       {";", " "},
                       {"quad", "&emsp;"},
                       {"-", ""},
                       {"/", ""},
                       {"@", ""},
                       {"textbackslash", "\\"},
                       {"textasciitilde", "~"},
                       {"textasciicircum", "^"},
                       {"textless", "&lt;"},
                       {"textgreater", "&gt;"},
                       {"textbar", "|"},
                       {"ss", "ß"},
                       {"o", "ø"},
                       {"aa", "å"},
                       {"LaTeX", "LaTeX"},
                       {"nextsample", next_sample_mark},
                       {"remainingsamples", remaining_samples_mark},
                       {"InputFile", "<h2>Input</h2>"},
                       {"OutputFile", "<h2>Output</h2>"},
                       {"Interaction", "<h2>Interaction</h2>"},
                       {"Scoring", "<h2>Scoring</h2>"},
                       {"Note", "<h2>Note</h2>"},
                       {"Notes", "<h2>Notes</h2>"}};
/// Commands whose argument goes into an element.
const Table elements = {{"textbf", "b"},      {"emph", "em"},        {"textit", "i"},
                        {"textsl", "i"},      {"texttt", "code"},    {"t", "code"},
                        {"underline", "u"},   {"sout", "del"},       {"section", "h2"},
                        {"subsection", "h3"}, {"paragraph", "h4"},   {"subsubsection", "h4"},
                        {"caption", "p"},     {"footnote", "small"}, {"textsuperscript", "sup"},
                        {"textsc", "span"},   {"textrm", "span"},    {"textsf", "span"},
                        {"text", "span"},     {"mbox", "span"},      {"centerline", "div"}};
/// Commands that put the rest of their group into an element.
const Table switches = {{"bf", "b"},  {"bfseries", "b"}, {"it", "i"},         {"itshape", "i"},
                        {"em", "em"}, {"tt", "code"},    {"ttfamily", "code"}};
/// Combining marks.
const Table accents = {{"'", "\u0301"},  {"`", "\u0300"}, {"^", "\u0302"}, {"~", "\u0303"},
                       {"\"", "\u0308"}, {"c", "\u0327"}, {"v", "\u030C"}};
const Table ligatures = {{"--", "–"}, {"``", "“"}, {"''", "”"}, {"<<", "«"}, {">>", "»"}};
/// Commands that show nothing, with the number of their arguments.
const std::map<std::string_view, int> layout_commands = {
    {"problemname", 1}, {"label", 1},        {"vspace", 1},     {"hspace", 1},    {"cline", 1},
    {"setlength", 2},   {"multicolumn", 2},  {"hline", 0},      {"toprule", 0},   {"midrule", 0},
    {"bottomrule", 0},  {"noindent", 0},     {"centering", 0},  {"small", 0},     {"large", 0},
    {"Large", 0},       {"footnotesize", 0}, {"normalsize", 0}, {"medskip", 0},   {"bigskip", 0},
    {"smallskip", 0},   {"newpage", 0},      {"clearpage", 0},  {"pagebreak", 0}, {"hfill", 0},
    {"Example", 0},     {"Examples", 0}};

bool is_tex_letter(char byte) { return std::isalpha(static_cast<unsigned char>(byte)) != 0; }

std::string_view take(std::string_view& text, std::size_t length) {
  const std::string_view taken = text.substr(0, length);
  text.remove_prefix(taken.size());
  return taken;
}

bool skip(std::string_view& text, std::string_view start) {
  return text.starts_with(start) && !take(text, start.size()).empty();
}

void skip_blanks(std::string_view& text) { take(text, text.find_first_not_of(" \t\n")); }

/// The text before `end`, which is removed too.
std::string_view take_until(std::string_view& text, std::string_view end) {
  const std::string_view taken = take(text, text.find(end));
  skip(text, end);
  return taken;
}

/// Like `take_until`, but an `end` does not count in braces, an environment or a comment, or
/// after a backslash.
std::string_view take_balanced(std::string_view& text, std::string_view end) {
  std::size_t at = 0;
  for (int depth = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (depth <= 0 && rest.starts_with(end)) break;
    if (rest[0] == '{' || rest.starts_with("\\begin{")) ++depth;
    if (rest[0] == '}' || rest.starts_with("\\end{")) --depth;
    if (rest[0] == '\\') ++at;
    if (rest[0] == '%') at = std::min(text.find('\n', at), text.size());
  }
  const std::string_view taken = take(text, at);
  skip(text, end);
  return taken;
}

/// After the backslash.
std::string_view take_name(std::string_view& text) {
  const auto letters = std::ranges::find_if_not(text, is_tex_letter) - text.begin();
  return take(text, std::max<std::size_t>(letters, 1));
}

std::string_view take_argument(std::string_view& text) {
  skip_blanks(text);
  if (skip(text, "{")) return take_balanced(text, "}");
  return skip(text, "\\") ? take_name(text) : take(text, 1);
}

std::string_view take_option(std::string_view& text) {
  return skip(text, "[") ? take_balanced(text, "]") : "";
}

/// The body of the environment `name`, after its `\begin`.
std::string_view take_body(std::string_view& text, std::string_view name) {
  const std::string begin = fmt::format("\\begin{{{}}}", name);
  const std::string end = fmt::format("\\end{{{}}}", name);
  std::size_t at = 0;
  for (int depth = 1; (at = text.find('\\', at)) != text.npos; ++at) {
    if (text.substr(at).starts_with(begin)) ++depth;
    if (text.substr(at).starts_with(end) && --depth == 0) break;
  }
  const std::string_view body = take(text, at);
  skip(text, end);
  return body;
}

template <class Content>
Html element(std::string_view tag, const Content& content) {
  return html("<{0}>{1}</{0}>", tag, content);
}

class TexReader {
 public:
  explicit TexReader(Conversion& conversion) : conversion_(conversion) {}

  Html convert(std::string_view text) {
    work_ = work_ + Bytes{text.size() + 64};
    if (++depth_ > max_tex_depth || work_ > max_tex_work) {
      throw InputError("the statement nests its groups or macros too deeply");
    }
    Html whole;
    while (!text.empty()) whole += piece(text);
    --depth_;
    return whole;
  }

 private:
  Html piece(std::string_view& text) {
    if (skip(text, "%")) {
      take_until(text, "\n");
      return html(text.starts_with('\n') ? paragraph_break : "");
    }
    if (skip(text, "\n")) {
      take(text, text.find_first_not_of(" \t"));
      return html(text.starts_with('\n') ? paragraph_break : "\n");
    }
    if (skip(text, "$$")) return formula(take_balanced(text, "$$"), true);
    if (skip(text, "$")) return formula(take_balanced(text, "$"), false);
    if (skip(text, "\\[")) return formula(take_balanced(text, "\\]"), true);
    if (skip(text, "\\(")) return formula(take_balanced(text, "\\)"), false);
    if (skip(text, "{")) return convert(take_balanced(text, "}"));
    if (skip(text, "\\")) return command(take_name(text), text);
    if (skip(text, "~")) return html("&nbsp;");
    if (!in_code_ && skip(text, "---")) return html("—");
    if (!in_code_ && ligatures.contains(text.substr(0, 2))) {
      return html(ligatures.at(take(text, 2)));
    }
    return html("{}", take(text, text.find_first_of("%\n${\\~-`'<>", 1)));
  }

  Html formula(std::string_view tex, bool is_display) {
    std::string whole = definitions_;
    for (const std::string_view line : split_lines(tex)) {
      std::size_t end = 0;
      while (end < line.size() && line[end] != '%') end += line[end] == '\\' ? 2 : 1;
      whole.append(line.substr(0, end)).append(" ");
    }
    work_ = work_ + Bytes{whole.size()};
    if (work_ > max_tex_work) throw InputError("the statement's macros are too large");
    return html("<x-equation{}>{}</x-equation>", html(is_display ? " type=\"display\"" : ""),
                trim(whole));
  }

  Html styled(std::string_view tag, std::string_view text) {
    const bool was_in_code = std::exchange(in_code_, in_code_ || tag == "code");
    const Html inside = convert(text);
    in_code_ = was_in_code;
    return element(tag, inside);
  }

  Html image(std::string_view name) {
    return html(R"(<img src="{}" alt="{}">)", conversion_.image_uri(name), name);
  }

  void define(std::string_view& text) {
    std::string_view name = take_argument(text);
    skip(name, "\\");
    const bool has_parameters = !take(text, text.find('{')).empty();
    const std::string_view body = take_argument(text);
    if (has_parameters) return conversion_.note("TeX macros with parameters are not expanded");
    macros_[name] = body;
    definitions_ += fmt::format("\\def\\{}{{{}}}", name, body);
  }

  Html command(std::string_view name, std::string_view& text) {
    if (name.empty()) return {};
    if (is_tex_letter(name[0])) skip(text, "*");
    if (name == "\\") take_option(text);
    if (macros_.contains(name)) return convert(macros_.at(name));
    if (symbols.contains(name)) return html(symbols.at(name));
    if (elements.contains(name)) return styled(elements.at(name), take_argument(text));
    if (switches.contains(name)) return styled(switches.at(name), std::exchange(text, ""));
    if (accents.contains(name)) return convert(take_argument(text)) + html(accents.at(name));
    if (!is_tex_letter(name[0])) return html("{}", name);
    if (name == "begin") return environment(take_argument(text), text);
    if (name == "verb") {
      const std::string_view mark = take(text, 1);
      return element("code", take_until(text, mark));
    }
    if (name == "includegraphics") {
      take_option(text);
      return image(take_argument(text));
    }
    if (name == "illustration") {
      take_argument(text);
      const Html picture = image(take_argument(text));
      return element("figure", picture + element("figcaption", convert(take_argument(text))));
    }
    if (name == "url" || name == "href") {
      const std::string_view address = skip(text, "{") ? take_until(text, "}") : "";
      return html("<a href=\"{}\">{}</a>", is_safe_link(address) ? address : "#",
                  name == "url" ? html("{}", address) : convert(take_argument(text)));
    }
    if (name == "newcommand" || name == "renewcommand" || name == "def") {
      define(text);
    } else if (name == "iffalse") {
      while (!text.empty() && (take_until(text, "\\"), take_name(text) != "fi")) continue;
    } else if (layout_commands.contains(name)) {
      for (int i = 0; i < layout_commands.at(name); ++i) take_argument(text);
    } else {
      conversion_.note(fmt::format("the TeX command \\{} is shown as it is written", name));
      return html("\\{} ", name);
    }
    return {};
  }

  Html list(std::string_view tag, std::string_view body) {
    Html items;
    take_balanced(body, "\\item");
    while (!body.empty()) {
      const Html label = convert(take_option(body));
      items += element("li", element("b", label) + convert(take_balanced(body, "\\item")));
    }
    return element(tag, items);
  }

  Html table(std::string_view body) {
    take_option(body);
    take_argument(body);
    Html rows;
    while (!body.empty()) {
      std::string_view row = take_balanced(body, "\\\\");
      Html cells;
      bool is_blank = true;
      while (!row.empty()) {
        const Html cell = convert(take_balanced(row, "&"));
        is_blank &= trim(cell.text).empty();
        cells += element("td", cell);
      }
      if (!is_blank) rows += element("tr", cells);
    }
    return element("table", rows);
  }

  Html environment(std::string_view name, std::string_view& text) {
    std::string_view body = take_body(text, name);
    if (name.ends_with('*')) name.remove_suffix(1);
    if (name == "comment") return {};
    if (name == "example") return html(remaining_samples_mark);
    if (name == "verbatim" || name == "lstlisting") return element("pre", body);
    if (name == "equation" || name == "displaymath") return formula(body, true);
    if (name == "align" || name == "gather" || name == "eqnarray") {
      return formula(fmt::format("\\begin{{aligned}}{}\n\\end{{aligned}}", body), true);
    }
    if (name == "itemize" || name == "description") return list("ul", body);
    if (name == "enumerate") return list("ol", body);
    if (name == "tabular") return table(body);
    if (name == "quote" || name == "quotation") return element("blockquote", convert(body));
    if (name == "Input" || name == "Output" || name == "Interaction") {
      return element("h2", name) + convert(body);
    }
    if (name == "tikzpicture") {
      conversion_.note("a TikZ picture is not shown; save it as an SVG or PNG image");
      return {};
    }
    if (!contains(Strings{"problem", "center", "figure", "wrapfigure", "minipage", "table",
                          "flushleft", "document"},
                  name)) {
      conversion_.note(fmt::format("the TeX environment '{}' is shown as text", one_line(name)));
    }
    take_option(body);
    while (name != "center" && body.starts_with('{')) take_argument(body);
    return html("<div{}>{}</div>", html(name == "center" ? " class=\"center\"" : ""),
                convert(body));
  }

  Conversion& conversion_;
  std::map<std::string_view, std::string_view> macros_;
  /// The macros, for KaTeX.
  std::string definitions_;
  bool in_code_ = false;
  int depth_ = 0;
  Bytes work_;
};

}  // namespace

Html tex_html(std::string_view tex, Conversion& conversion) {
  std::string text(tex);
  for (const auto& [name, value] : conversion.problem.jury.constants) {
    text = replace_all(text, fmt::format("\\constant{{{}}}", name), value);
  }
  return TexReader(conversion).convert(text);
}

}  // namespace judge::statement
