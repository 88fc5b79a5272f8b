#include <algorithm>
#include <charconv>
#include <set>
#include <span>

#include "explaining/slips/change.hpp"
#include "explaining/words.hpp"
#include "source/lexer.hpp"

namespace judge::explaining {
namespace {

using source::Token;
using TokenSpan = std::span<const Token>;

constexpr std::size_t most_quoted = 3;
constexpr std::size_t most_renamed = 4;
/// So that a source of unclosed brackets takes linear time.
constexpr std::size_t longest_arguments = 200;

/// How many tokens at the start of `code` fit `pattern`, in any letter case; 0 if they do not.
/// In a pattern, `...` stands for all up to the closing bracket.
std::size_t match_length(TokenSpan code, TokenSpan pattern) {
  std::size_t at = 0;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] == "." && i + 2 < pattern.size() && pattern[i + 1] == ".") {
      i += 2;
      for (int depth = 0; at < std::min(code.size(), longest_arguments); ++at) {
        if (code[at] == "(") ++depth;
        if (code[at] == ")" && depth-- == 0) break;
      }
    } else if (at == code.size() || code[at].text.size() != pattern[i].text.size() ||
               lower_case(code[at++].text) != lower_case(pattern[i].text)) {
      return 0;
    }
  }
  return at;
}

std::vector<std::string_view> lines_that_warn(std::string_view messages,
                                              const toolchain::Habit& habit) {
  std::vector<std::string_view> lines = split_lines(messages);
  std::erase_if(lines, [&](std::string_view line) {
    return std::ranges::none_of(habit.warnings,
                                [&](const std::string& words) { return contains(line, words); });
  });
  return lines;
}

/// Collects the edits for one habit.
class HabitSearch {
 public:
  HabitSearch(const Source& source, const std::vector<source::Tokens>& tokens,
              const toolchain::Habit& habit)
      : source_(source), tokens_(tokens), habit_(habit) {}

  void replace(std::size_t file) {
    std::vector<source::Tokens> patterns;
    patterns.reserve(habit_.replace.size());
    for (const auto& [from, to] : habit_.replace) {
      patterns.push_back(source::lex(from, source::syntax_of(source_.files[file].name)));
    }
    const TokenSpan code = tokens_[file];
    for (std::size_t at = 0; at < code.size(); ++at) {
      if (at > 0 && code[at - 1] == ".") continue;
      for (std::size_t i = 0; i < patterns.size(); ++i) {
        const std::size_t length = match_length(code.subspan(at), patterns[i]);
        if (length == 0) continue;
        const Token& last = code[at + length - 1];
        edit(file, code[at].line, code[at].offset, last.offset + last.text.size(),
             habit_.replace[i].second);
        at += length - 1;
        break;
      }
    }
  }

  void replace_in_strings(std::size_t file) {
    for (const auto& [from, to] : habit_.in_strings) {
      for (const Token& token : tokens_[file]) {
        if (token.kind != Token::Kind::literal) continue;
        for (std::size_t at = 0; (at = token.text.find(from, at)) != token.text.npos;
             at += from.size()) {
          edit(file, token.line, token.offset + at, token.offset + at + from.size(), to);
        }
      }
    }
  }

  /// Not the library's `std::size` or `list.size()`.
  void rename(std::size_t file, const std::string& name) {
    const TokenSpan code = tokens_[file];
    for (std::size_t at = 2; at + 1 < code.size(); ++at) {
      const bool is_member = code[at - 1] == "." || (code[at - 1] == ">" && code[at - 2] == "-");
      if (code[at] != name || (code[at - 1] == ":" && code[at - 2] == ":") ||
          (is_member && code[at + 1] == "(")) {
        continue;
      }
      edit(file, code[at].line, code[at].offset, code[at].offset + name.size(), name + "_renamed");
    }
  }

  /// `warning` starts with "FILE:LINE:COLUMN:", which is a closing brace.
  void insert(std::size_t file, std::string_view warning) {
    const std::string prefix = one_line(source_.files[file].name) + ":";
    if (!warning.starts_with(prefix)) return;
    std::size_t line = 0, column = 0;
    const char* end = std::from_chars(warning.begin() + prefix.size(), warning.end(), line).ptr;
    if (end != warning.end()) std::from_chars(end + 1, warning.end(), column);
    const Token* brace = nullptr;
    for (const Token& token : tokens_[file]) {
      if (token.line != line || token != "}") continue;
      brace = &token;
      // Tabs shift the column, and then the line's last brace is taken.
      if (token.offset - source_.files[file].bytes.rfind('\n', token.offset) == column) break;
    }
    if (brace != nullptr) edit(file, line, brace->offset, brace->offset, habit_.insert);
  }

  void add_to(std::vector<Mend>& mends) {
    if (mend_.edits.empty()) return;
    mend_.change.text = replace_all(habit_.say, "{}", join(found_, "` and `"));
    mend_.prepend = habit_.prepend;
    mends.push_back(std::move(mend_));
  }

 private:
  void edit(std::size_t file, std::size_t line, std::size_t begin, std::size_t end,
            const std::string& text) {
    const std::string_view old =
        std::string_view(source_.files[file].bytes).substr(begin, end - begin);
    if (mend_.edits.empty()) mend_.change = {"", source_.files[file].name, line};
    if (found_.size() < most_quoted && !contains(found_, one_line(old, 60)))
      found_.push_back(one_line(old, 60));
    mend_.edits.push_back(
        {file, begin, end, text + std::string(std::ranges::count(old, '\n'), '\n')});
  }

  const Source& source_;
  const std::vector<source::Tokens>& tokens_;
  const toolchain::Habit& habit_;
  Mend mend_;
  Strings found_;
};

Strings names_to_rename(const toolchain::Habit& habit,
                        const std::vector<std::string_view>& warnings) {
  Strings names;
  for (const std::string_view warning : warnings) {
    // Past the file's name.
    for (const std::string_view word : identifiers_in(warning.substr(warning.find(':') + 1))) {
      if (names.size() < most_renamed && contains(habit.rename, word) && !contains(names, word)) {
        names.emplace_back(word);
      }
    }
  }
  return names;
}

}  // namespace

std::vector<Mend> find_habits(const Source& source, const toolchain::Language& language,
                              std::string_view messages) {
  if (language.habits.empty()) return {};
  std::vector<source::Tokens> tokens;
  tokens.reserve(source.files.size());
  for (const SourceFile& file : source.files) {
    tokens.push_back(source::lex_without_comments(file.bytes, source::syntax_of(file.name)));
  }
  std::vector<Mend> mends;
  for (const toolchain::Habit& habit : language.habits) {
    const std::vector<std::string_view> warnings = lines_that_warn(messages, habit);
    for (const std::string& name : names_to_rename(habit, warnings)) {
      HabitSearch search(source, tokens, habit);
      for (std::size_t file = 0; file < tokens.size(); ++file) search.rename(file, name);
      search.add_to(mends);
    }
    HabitSearch search(source, tokens, habit);
    for (std::size_t file = 0; file < tokens.size(); ++file) {
      search.replace(file);
      search.replace_in_strings(file);
      if (habit.insert.empty()) continue;
      for (const std::string_view warning : warnings) search.insert(file, warning);
    }
    search.add_to(mends);
  }
  return mends;
}

Source mended(Source source, const std::vector<Mend>& mends) {
  for (std::size_t file = 0; file < source.files.size(); ++file) {
    std::vector<Mend::Edit> edits;
    std::set<std::string> starts;
    for (const Mend& mend : mends) {
      for (const Mend::Edit& edit : mend.edits) {
        if (edit.file != file) continue;
        edits.push_back(edit);
        if (!mend.prepend.empty()) starts.insert(mend.prepend);
      }
    }
    std::ranges::stable_sort(edits, {}, &Mend::Edit::begin);
    const std::string& old = source.files[file].bytes;
    std::string text =
        starts.empty() ? "" : join({starts.begin(), starts.end()}, "\n") + "\n#line 1\n";
    std::size_t done = old.size() - source.files[file].text().size();
    for (const Mend::Edit& edit : edits) {
      if (edit.begin < done) continue;
      text.append(old, done, edit.begin - done).append(edit.text);
      done = edit.end;
    }
    if (!edits.empty()) source.files[file].bytes = text.append(old, done);
  }
  return source;
}

}  // namespace judge::explaining
