#include <algorithm>
#include <charconv>
#include <set>
#include <span>

#include "source/lexer.hpp"
#include "unit_testing/patterns.hpp"
#include "unit_testing/sources.hpp"

namespace judge::unit_testing {
namespace {

/// A declaration that is no class or namespace, at any depth of those.
struct Declaration {
  std::span<const source::Token> tokens;
  /// The place of the `{` of its body, or the size.
  std::size_t body;

  std::span<const source::Token> head() const { return tokens.first(body); }
};

bool opens_scope(std::span<const source::Token> head) {
  int depth = 0;
  bool has_keyword = false;
  for (std::size_t i = 0; i < head.size(); ++i) {
    const source::Token& token = head[i];
    if (depth == 0 && (token == "=" || (has_keyword && token == "("))) return false;
    depth += (token == "(" || token == "<") - (token == ")" || token == ">");
    has_keyword |= depth == 0 && (token == "class" || token == "struct" || token == "namespace");
  }
  return has_keyword;
}

std::vector<Declaration> declarations_in(std::span<const source::Token> tokens) {
  std::vector<Declaration> found;
  std::size_t start = 0, body = 0;
  int depth = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const source::Token& token = tokens[i];
    const bool is_label = token == ":" && i == start + 1;
    if (depth == 0 && (token == "}" || is_label ||
                       (token == "{" && opens_scope(tokens.subspan(start, i - start))))) {
      start = i + 1;
      continue;
    }
    if (depth == 0 && token == "{" && body <= start) body = i;
    depth += (token == "{" || token == "(") - (token == "}" || token == ")");
    const bool goes_on = i + 1 < tokens.size() && contains(";,{.", tokens[i + 1].text);
    if (depth != 0 || (token != ";" && (token != "}" || goes_on))) continue;
    found.push_back({tokens.subspan(start, i + 1 - start), (body > start ? body : i + 1) - start});
    start = i + 1;
  }
  return found;
}

source::Tokens code_of(const SourceFile& file) {
  source::Tokens tokens = source::lex_without_comments(file.bytes, source::syntax_of(file.name));
  std::erase_if(tokens, [](const source::Token& token) { return token.in_directive; });
  return tokens;
}

/// By its macro or its annotations.
bool is_marked(const Declaration& declaration, const Strings& marks) {
  const auto head = declaration.head();
  for (std::size_t i = 0; i + 1 < head.size(); ++i) {
    const bool is_mark = i == 0 ? head[1] == "(" : head[i - 1] == "@";
    if (is_mark && fits_any(marks, head[i].text)) return true;
  }
  return false;
}

/// Any macro may stand for tests.
bool is_macro_call(const Declaration& declaration) {
  const auto head = declaration.head();
  return head.size() > 1 && head[1] == "(" &&
         std::ranges::none_of(head[0].text, [](char byte) { return byte >= 'a' && byte <= 'z'; });
}

}  // namespace

std::string with_empty_tests(const SourceFile& file, const Framework& framework) {
  std::string text = file.bytes;
  const source::Tokens tokens = code_of(file);
  for (const Declaration& each : declarations_in(tokens)) {
    if (each.body == each.tokens.size() || !is_marked(each, framework.tests)) continue;
    // Token by token, so that an #if inside keeps its #endif.
    const auto last = each.tokens.end() - (each.tokens.back() == ";" ? 2 : 1);
    for (const source::Token& token : std::span(each.head().end() + 1, last)) {
      blank(text, token.offset, token.offset + token.text.size());
    }
  }
  return text;
}

std::optional<std::string> without_errors(const SourceFile& file, const Framework& framework,
                                          std::string_view messages) {
  std::set<std::size_t> lines;
  for (const std::string_view line : split_lines(messages)) {
    if (!line.starts_with(file.name + ":") || !contains(line, " error: ")) continue;
    std::size_t number = 0;
    std::from_chars(line.begin() + file.name.size() + 1, line.end(), number);
    lines.insert(number);
  }
  std::string text = file.bytes;
  const source::Tokens tokens = code_of(file);
  for (const Declaration& each : declarations_in(tokens)) {
    const auto error = lines.lower_bound(each.tokens.front().line);
    if (error == lines.end() || *error > each.tokens.back().line) continue;
    // One that shares the line with the culprit stays. If it is the culprit, the error comes again.
    if (is_macro_call(each) || is_marked(each, framework.tests) ||
        is_marked(each, framework.registrations)) {
      continue;
    }
    for (const source::Token& token : each.tokens) {
      blank(text, token.offset, token.offset + token.text.size());
    }
  }
  return text == file.bytes ? std::nullopt : std::optional(text);
}

}  // namespace judge::unit_testing
