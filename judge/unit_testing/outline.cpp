#include "source/outline.hpp"

#include <algorithm>
#include <charconv>
#include <set>
#include <span>

#include "source/lexer.hpp"
#include "unit_testing/patterns.hpp"
#include "unit_testing/sources.hpp"

namespace judge::unit_testing {
namespace {

using source::Declaration;

/// The declarations that are no class or namespace, at any depth of those.
std::vector<Declaration> members_in(std::span<const source::Token> tokens, int depth = 0) {
  constexpr int deepest_scope = 64;
  std::vector<Declaration> found;
  for (const Declaration& each : source::declarations_in(tokens)) {
    if (each.is_scope() && depth < deepest_scope) {
      append(found, members_in(each.inside(), depth + 1));
    } else {
      found.push_back(each);
    }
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

/// Token by token, so that an #if among them keeps its #endif.
void blank_tokens(std::string& text, std::span<const source::Token> tokens) {
  for (const source::Token& token : tokens)
    blank(text, token.offset, token.offset + token.text.size());
}

}  // namespace

std::string with_empty_tests(const SourceFile& file, const Framework& framework) {
  std::string text = file.bytes;
  const source::Tokens tokens = code_of(file);
  for (const Declaration& each : members_in(tokens)) {
    if (is_marked(each, framework.tests)) blank_tokens(text, each.inside());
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
  for (const Declaration& each : members_in(tokens)) {
    const auto error = lines.lower_bound(each.tokens.front().line);
    if (error == lines.end() || *error > each.tokens.back().line) continue;
    // One that shares the line with the culprit stays. If it is the culprit, the error comes again.
    if (is_macro_call(each) || is_marked(each, framework.tests) ||
        is_marked(each, framework.registrations)) {
      continue;
    }
    blank_tokens(text, each.tokens);
  }
  return text == file.bytes ? std::nullopt : std::optional(text);
}

}  // namespace judge::unit_testing
