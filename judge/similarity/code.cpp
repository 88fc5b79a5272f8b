#include "similarity/code.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

namespace judge::similarity {
namespace {

using Kind = source::Token::Kind;

constexpr std::size_t longest_statement = 300;

/// An unclosed comment or string swallows the code after it.
bool may_hold_code(const source::Token& token) {
  return token.text.size() > 60 && std::ranges::count(token.text, '\n') >= 3 &&
         std::ranges::count(token.text, '=') >= 2;
}

bool may_end_statement(const Token& token) {
  return token.role != Role::end && token.role != Role::open &&
         (token.role != Role::sign || token.is(')') || token.is(']') || token.is('+') ||
          token.is('-'));
}

class CodeReader {
 public:
  PlainProgram code;

  void read_file(const SourceFile& file, std::uint32_t number) {
    syntax_ = &source::syntax_of(file.name);
    keywords_ = &source::keywords_of(*syntax_);
    const auto is = [&](const char* ending) { return syntax_ == &source::syntax_of(ending); };
    is_c_ = is(".c");
    indents_blocks_ = is(".py");
    lines_end_statements_ = !is_c_ && !is(".java") && !is(".pas") && !is(".rs");
    file_ = number;
    read(file.bytes, 1, false);
  }

 private:
  void read(std::string_view text, std::size_t first_line, bool is_inside) {
    const source::Tokens tokens = source::lex(text, *syntax_);
    if (code.tokens.empty()) code.tokens.reserve(tokens.size() + 1);
    std::vector<std::size_t> indents;
    std::vector<const source::Token*> swallowed;
    std::size_t done = 0, indent = 0;
    bool starts_line = false, in_directive = false;
    for (const source::Token& token : tokens) {
      const std::string_view gap = text.substr(done, token.offset - done);
      done = token.offset + token.text.size();
      Token next{.text = token.text,
                 .word = hash_of(token.text),
                 .file = file_,
                 .line = static_cast<std::uint32_t>(first_line + token.line - 1),
                 .is_unreached = is_inside};
      std::size_t column = 0;
      for (const char blank : gap) {
        ++column;
        if (blank == '\n' || blank == '\r') starts_line = true, column = 0;
        if (blank != '\r') next.spacing = next.spacing * 31 + static_cast<unsigned char>(blank);
      }
      if (!is_inside && may_hold_code(token)) swallowed.push_back(&token);
      if (token.kind == Kind::comment) {
        if (!is_inside) code.comments.push_back(next);
        continue;
      }
      if (starts_line && !code.tokens.empty()) {
        if (indents_blocks_ && code.tokens.back().is(':')) {
          imply(Role::open);
          indents.push_back(indent);
        } else if (in_directive ||
                   (lines_end_statements_ && may_end_statement(code.tokens.back()))) {
          imply(Role::end);
        }
        indent = column;
        for (; !indents.empty() && indent <= indents.back(); indents.pop_back()) imply(Role::close);
      }
      starts_line = false, in_directive = token.in_directive;
      if (token.kind == Kind::directive) continue;
      classify(next, token.kind);
      code.tokens.push_back(next);
    }
    imply(Role::end);
    for (; !indents.empty(); indents.pop_back()) imply(Role::close);
    for (const source::Token* token : swallowed) read(token->text.substr(1), token->line, true);
  }

  void imply(Role role) {
    if (code.tokens.empty()) return;
    const Token& last = code.tokens.back();
    code.tokens.push_back(
        {.file = last.file, .line = last.line, .role = role, .is_unreached = last.is_unreached});
  }

  void classify(Token& token, Kind kind) {
    if (kind == Kind::name) {
      token.role = is_c_ && token.text == "std" ? Role::filler : keywords_->role_of(token.text);
      if (token.role != Role::name && token.role != Role::minor) return;
      // `n` and `N` are two variables.
      const bool is_capital = token.text[0] <= 'Z' && !keywords_->ignores_case;
      const Hash spelling = mix(token.word, is_capital ? 1 : 0);
      token.role = Role::name;
      token.name = names_.try_emplace(spelling, code.names + 1).first->second;
      code.names = names_.size();
    } else if (kind != Kind::punctuation) {
      token.role = kind == Kind::number ? Role::number : Role::literal;
    } else if (token.is(';')) {
      token.role = Role::end;
    } else if (!indents_blocks_ && (token.is('{') || token.is('}'))) {
      token.role = token.is('{') ? Role::open : Role::close;
    }
  }

  const source::Syntax* syntax_ = nullptr;
  const source::Keywords* keywords_ = nullptr;
  bool is_c_ = false, indents_blocks_ = false, lines_end_statements_ = false;
  std::uint32_t file_ = 0;
  std::unordered_map<Hash, std::uint32_t> names_;
};

/// Blocks and parentheses pair apart, so that one of them missing does not upset the other.
void pair_brackets(std::vector<Token>& tokens) {
  std::array<std::vector<std::size_t>, 2> unclosed;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    std::vector<std::size_t>& stack = unclosed[token.role == Role::sign ? 0 : 1];
    if (token.role == Role::open || token.is('(')) {
      stack.push_back(at);
    } else if ((token.role == Role::close || token.is(')')) && !stack.empty()) {
      tokens[stack.back()].partner = at;
      stack.pop_back();
    }
  }
}

}  // namespace

std::size_t PlainProgram::end_of_statement(std::size_t at) const {
  for (std::size_t seen = 0; seen < longest_statement; ++seen, ++at) {
    const Token& token = (*this)[at];
    if (token.role == Role::close) break;
    if (token.partner != 0) at = token.partner;
    const bool ends = token.role == Role::end || (token.role == Role::open && token.partner != 0);
    if (ends && (*this)[at + 1].word != hash_of("else")) break;
  }
  return std::min(at, tokens.size() - 1);
}

PlainProgram read_code(std::span<const SourceFile> files) {
  CodeReader reader;
  for (std::size_t number = 0; number < files.size(); ++number)
    reader.read_file(files[number], number);
  pair_brackets(reader.code.tokens);
  return std::move(reader.code);
}

}  // namespace judge::similarity
