#include "classroom/intake_outline.hpp"

#include <algorithm>
#include <cctype>

#include "toolchain/java_source.hpp"

namespace judge {
namespace {

struct Skipped {
  std::string_view open, close;
};

/// `text` without its comments and the insides of its strings.
std::string code_of(std::string_view text, std::initializer_list<Skipped> skipped) {
  std::string code;
  while (!text.empty()) {
    const auto* span =
        std::ranges::find_if(skipped, [&](const Skipped& it) { return text.starts_with(it.open); });
    if (span == skipped.end()) {
      code += text[0];
      text.remove_prefix(1);
      continue;
    }
    const bool quoted = span->open == span->close;
    const bool one_line = quoted && span->open.size() == 1;
    std::size_t at = span->open.size();
    while (at < text.size() && !text.substr(at).starts_with(span->close) &&
           !(one_line && text[at] == '\n')) {
      at += quoted && text[at] == '\\' ? 2 : 1;
    }
    text.remove_prefix(std::min(text.size(), at + span->close.size()));
    code += span->close == "\n" ? '\n' : ' ';
  }
  return code;
}

std::string c_code_of(std::string_view text) {
  return code_of(text, {{"//", "\n"}, {"/*", "*/"}, {"\"", "\""}, {"'", "'"}});
}

Strings words_of(std::string code) {
  std::ranges::replace_if(
      code,
      [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0 && byte != '_'; },
      ' ');
  return split_words(code);
}

std::set<std::string> imported_words(const std::string& code) {
  std::set<std::string> imported;
  for (const std::string_view line : split_lines(code)) {
    const Strings words = words_of(std::string(line));
    if (contains(words, "import")) imported.insert(words.begin(), words.end());
  }
  return imported;
}

Outline outline_c(std::string_view text) {
  Outline outline{.has_main = contains(words_of(c_code_of(text)), "main")};
  const std::string code = code_of(text, {{"//", "\n"}, {"/*", "*/"}});
  for (std::string_view line : split_lines(code)) {
    if (!trim(line).starts_with('#')) continue;
    line = trim(trim(line).substr(1));
    const std::size_t open = line.find('"'), close = line.rfind('"');
    if (line.starts_with("include") && open < close) {
      outline.includes.emplace_back(line.substr(open + 1, close - open - 1));
    }
  }
  return outline;
}

Outline outline_java(std::string_view text) {
  const std::string code = c_code_of(text);
  const Strings words = words_of(code);
  Outline outline{.has_main = !scan_java(text).main_classes.empty(),
                  .modules = {words.begin(), words.end()},
                  .packages = imported_words(code)};
  const Strings declaring{"class", "interface", "enum", "record"};
  for (std::size_t at = 1; at < words.size(); ++at) {
    if (contains(declaring, words[at - 1])) outline.modules.erase(words[at]);
  }
  return outline;
}

/// Whether a line at the left margin does more than define something.
bool is_python_action(std::string_view line) {
  const Strings words = words_of(std::string(line));
  if (words.empty() || !line.starts_with(words[0])) return false;
  if (contains(Strings{"if", "for", "while", "try", "with"}, words[0])) return true;
  if (contains(Strings{"def", "class", "import", "from"}, words[0])) return false;
  return line.find('(') < line.find('=');
}

Outline outline_python(std::string_view text) {
  const std::string code =
      code_of(text, {{"#", "\n"}, {R"(""")", R"(""")"}, {"'''", "'''"}, {"\"", "\""}, {"'", "'"}});
  const std::set<std::string> imported = imported_words(code);
  return {.has_main = std::ranges::any_of(split_lines(code), is_python_action),
          .modules = imported,
          .packages = imported};
}

Outline outline_pascal(std::string_view text) {
  const std::string code = lower_case(code_of(text, {{"//", "\n"}, {"{", "}"}, {"(*", "*)"}}));
  const Strings words = words_of(code);
  Outline outline{.has_main = words.empty() || words[0] != "unit", .ignores_case = true};
  for (std::size_t at = 0, end = 0; at < code.size(); at = end + 1) {
    end = std::min(code.find(';', at), code.size());
    const Strings statement = words_of(code.substr(at, end - at));
    if (contains(statement, "uses")) outline.modules.insert(statement.begin(), statement.end());
  }
  return outline;
}

}  // namespace

bool Outline::names_module(std::string_view name) const {
  return modules.contains(ignores_case ? lower_case(name) : std::string(name));
}

Outline outline_of(std::string_view text, const Language* language) {
  text = without_bom(text);
  const auto has = [&](std::string_view ending) { return contains(language->endings, ending); };
  if (language == nullptr || has(".c") || has(".cpp")) return outline_c(text);
  if (has(".java")) return outline_java(text);
  if (has(".py")) return outline_python(text);
  if (has(".pas")) return outline_pascal(text);
  return {.has_main = true};
}

}  // namespace judge
