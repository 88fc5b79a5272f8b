#include "report/html/highlight.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "base/text.hpp"
#include "report/html/html.hpp"
#include "source/lexer.hpp"

namespace judge::report {
namespace {

struct Keywords {
  Keywords(std::string_view ending, const std::string& list, bool any_case = false)
      : syntax(&source::syntax_of(ending)), ignores_case(any_case) {
    for (std::string& word : split_words(list)) words.insert(std::move(word));
  }

  bool has(std::string_view name) const {
    return ignores_case ? words.contains(lower_case(name)) : words.contains(name);
  }

  const source::Syntax* syntax;
  bool ignores_case;
  std::set<std::string, std::less<>> words;
};

const Keywords& keywords_to_colour(const source::Syntax& syntax) {
  static const std::string common = "break continue else for if return while true false ";
  static const Keywords table[] = {
      {".c", common + "auto bool case catch char class const constexpr decltype default delete do "
                      "double enum explicit extern float friend goto inline int long namespace new "
                      "noexcept nullptr operator override private protected public short signed "
                      "sizeof static struct switch template this throw try typedef typename union "
                      "unsigned using virtual void volatile"},
      {".go", common + "case chan const default defer func go goto import interface map nil "
                       "package range select struct switch type var"},
      {".java", common + "abstract boolean byte case catch char class default do double enum "
                         "extends final finally float implements import instanceof int interface "
                         "long new null package private protected public record short static super "
                         "switch this throw throws try var void"},
      {".js", common + "async await case catch class const default delete do export extends "
                       "finally function import in instanceof let new null of switch this throw "
                       "try typeof var yield"},
      {".kt", common + "as catch class do finally fun import in interface is null object override "
                       "package private this throw try val var when"},
      {".pas",
       common + "and array begin case const div do downto end function in mod nil not of or "
                "procedure program record repeat set then to type until uses var with xor",
       true},
      {".py", common + "and as assert async await class def del elif except False finally from "
                       "global import in is lambda None nonlocal not or pass raise True try with "
                       "yield"},
      {".rs", common + "as const enum fn impl in let loop match mod move mut pub ref self static "
                       "struct trait type unsafe use where"},
      {"", ""}};
  return *std::find_if(table, std::end(table) - 1,
                       [&](const Keywords& row) { return row.syntax == &syntax; });
}

Piece::Kind colour_of(const source::Token& token, bool follows_hash, const Keywords& keywords) {
  using Token = source::Token::Kind;
  using enum Piece::Kind;
  if (token.kind == Token::comment) return comment;
  if (token.kind == Token::literal) return literal;
  if (token.kind == Token::number) return number;
  if (token.kind == Token::directive || (follows_hash && token.in_directive)) return directive;
  return token.kind == Token::name && keywords.has(token.text) ? keyword : plain;
}

}  // namespace

std::vector<std::vector<Piece>> highlight(std::string_view text, std::string_view file_name) {
  std::vector<std::vector<Piece>> lines(1);
  std::size_t done = 0;
  const auto add_until = [&](std::size_t end, Piece::Kind kind) {
    while (done < end) {
      const std::string_view rest = text.substr(done, end - done);
      const std::string_view piece = rest.substr(0, rest.find('\n'));
      if (piece.empty()) {
        lines.emplace_back();
      } else {
        lines.back().push_back({kind, piece});
      }
      done += std::max<std::size_t>(piece.size(), 1);
    }
  };
  const source::Syntax& syntax = source::syntax_of(file_name);
  const Keywords& keywords = keywords_to_colour(syntax);
  bool follows_hash = false;
  for (const source::Token& token : source::lex(text, syntax)) {
    const Piece::Kind kind = colour_of(token, follows_hash, keywords);
    follows_hash = token.kind == source::Token::Kind::directive;
    if (kind == Piece::Kind::plain) continue;
    add_until(token.offset, Piece::Kind::plain);
    add_until(token.offset + token.text.size(), kind);
  }
  add_until(text.size(), Piece::Kind::plain);
  return lines;
}

Html line_html(const std::vector<Piece>& line) {
  Html pieces;
  for (const auto& [kind, text] : line) {
    pieces += kind == Piece::Kind::plain
                  ? html("{}", text)
                  : html("<span class={}>{}</span>", static_cast<char>(kind), text);
  }
  return pieces;
}

Html source_html(const SourceFile& file, std::string_view id, const std::set<std::size_t>& faulty) {
  const Listing listing = listing_of(file);
  Html lines;
  for (std::size_t number = 0;
       const std::vector<Piece>& line : highlight(listing.text, file.name)) {
    lines += faulty.contains(++number)
                 ? html("<mark id=\"{}-{}\">{}\n</mark>", id, number, line_html(line))
                 : html("<span>{}\n</span>", line_html(line));
  }
  return html(R"(<pre class="listing" translate="no">{}</pre>)", lines);
}

}  // namespace judge::report
