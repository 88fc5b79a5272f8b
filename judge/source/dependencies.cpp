#include "source/dependencies.hpp"

#include <algorithm>
#include <filesystem>
#include <span>

#include "source/lexer.hpp"
#include "source/outline.hpp"

namespace judge::source {
namespace {

std::set<std::string> names_in(const Tokens& code) {
  std::set<std::string> names;
  for (const Token& token : code) {
    if (token.kind == Token::Kind::name) names.emplace(token.text);
  }
  return names;
}

bool ends_line(const Token& token, const Token& next) { return token.line != next.line; }
bool ends_statement(const Token& token, const Token&) { return token == ";"; }

/// The names in each line or statement that has `keyword`.
std::set<std::string> names_beside(const char* keyword, const Tokens& code,
                                   decltype(ends_line) ends) {
  std::set<std::string> names;
  for (auto begin = code.begin(), end = begin; begin != code.end(); begin = end) {
    end = std::adjacent_find(begin, code.end(), ends);
    if (end != code.end()) ++end;
    if (std::find(begin, end, keyword) != end) names.merge(names_in({begin, end}));
  }
  return names;
}

void add_symbols(std::span<const Token> code, int depth, Dependencies& found) {
  constexpr int deepest_scope = 16;
  for (const Declaration& each : declarations_in(code)) {
    const auto head = each.head();
    const bool is_extern = !head.empty() && head[0] == "extern";
    if (each.is_scope() || (is_extern && each.has_body() && head.size() == 2)) {
      if (depth < deepest_scope) add_symbols(each.inside(), depth + 1, found);
      continue;
    }
    const auto end = std::ranges::find_if(head, [](auto& it) { return contains("(=[;", it.text); });
    if (end == head.begin() || end == head.end() || (end - 1)->kind != Token::Kind::name) continue;
    const bool is_function = *end == "(";
    ((is_function ? !each.has_body() : is_extern) ? found.wanted : found.defined)
        .insert(std::string((end - 1)->text) + (is_function ? "(" : ""));
  }
}

Dependencies c_dependencies(std::string_view text, bool calls_declare) {
  Tokens code = lex_without_comments(text, syntax_of(".c"));
  Dependencies found{.has_main = std::find(code.begin(), code.end(), "main") != code.end()};
  for (const Directive& line : directives_in(text)) {
    if (line.name == "include" && line.argument.size() > 2)
      found.includes.emplace_back(line.argument);
    if (line.name == "define") found.defined.insert(std::string(line.argument) + "(");
  }
  std::erase_if(code, [](const Token& it) { return it.in_directive; });
  add_symbols(code, 0, found);
  for (std::size_t at = 1; calls_declare && at < code.size(); ++at) {
    if (code[at] != "(" || code[at - 1].kind != Token::Kind::name) continue;
    found.wanted.insert(std::string(code[at - 1].text) + "(");
  }
  for (const std::string& name : found.defined) found.wanted.erase(name);
  return found;
}

Dependencies java_dependencies(std::string_view text) {
  const Tokens code = lex_without_comments(text, syntax_of(".java"));
  Dependencies found{.has_main = !scan_java(text).main_classes.empty(),
                     .modules = names_in(code),
                     .packages = names_beside("import", code, ends_line)};
  const Strings declaring{"class", "interface", "enum", "record"};
  for (std::size_t at = 1; at < code.size(); ++at) {
    if (contains(declaring, code[at - 1].text)) found.modules.erase(std::string(code[at].text));
  }
  return found;
}

/// Whether the line that starts at `first` does more than define something.
bool is_python_action(Tokens::const_iterator first, Tokens::const_iterator end) {
  if (contains(Strings{"if", "for", "while", "try", "with"}, first->text)) return true;
  if (contains(Strings{"def", "class", "import", "from"}, first->text)) return false;
  const auto next_line = std::find_if(first, end, [&](auto& it) { return it.line != first->line; });
  if (std::find(first, next_line, "input") != next_line) return true;
  const auto sign = std::find_if(first, next_line, [](auto& it) { return it == "=" || it == "("; });
  return sign != next_line && *sign == "(";
}

Dependencies python_dependencies(std::string_view text) {
  const Tokens code = lex_without_comments(text, syntax_of(".py"));
  const std::set<std::string> imported = names_beside("import", code, ends_line);
  Dependencies found{.modules = imported, .packages = imported};
  for (auto at = code.begin(); at != code.end() && !found.has_main; ++at) {
    const bool at_margin = at->offset == 0 || text[at->offset - 1] == '\n';
    found.has_main = at_margin && at->kind == Token::Kind::name && is_python_action(at, code.end());
  }
  return found;
}

Dependencies pascal_dependencies(std::string_view text) {
  const std::string lowered = lower_case(text);
  const Tokens code = lex_without_comments(lowered, syntax_of(".pas"));
  return {.has_main = code.empty() || code[0] != "unit",
          .modules = names_beside("uses", code, ends_statement),
          .ignores_case = true};
}

/// `function` is the word that starts one.
Dependencies with_main_function(const Tokens& code, std::string_view function) {
  const auto starts_main = [&](auto& one, auto& next) { return one == function && next == "main"; };
  return {.has_main = std::ranges::adjacent_find(code, starts_main) != code.end()};
}

Dependencies javascript_dependencies(const Tokens& code) {
  const std::set<std::string> names = names_in(code);
  Dependencies found{.has_main = !names.contains("exports") || names.contains("stdin") ||
                                 names.contains("readFileSync")};
  for (const Token& token : code) {
    if (token.kind != Token::Kind::literal || !contains(token.text, "./")) continue;
    const std::filesystem::path path = token.text.substr(1, token.text.size() - 2);
    found.modules.insert(path.stem());
    found.packages.insert(path.parent_path().filename());
  }
  return found;
}

}  // namespace

bool Dependencies::names_module(std::string_view name) const {
  return modules.contains(ignores_case ? lower_case(name) : std::string(name));
}

Dependencies dependencies_of(std::string_view text, const Strings& endings) {
  if (text.size() > max_scanned_size.count) {
    Dependencies start = dependencies_of(text.substr(0, max_scanned_size.count), endings);
    start.has_main = true;
    return start;
  }
  text = without_bom(text);
  const auto has = [&](std::string_view ending) { return contains(endings, ending); };
  if (has(".c") || has(".cpp")) return c_dependencies(text, has(".c"));
  if (has(".java")) return java_dependencies(text);
  if (has(".py")) return python_dependencies(text);
  if (has(".pas")) return pascal_dependencies(text);
  const auto code = [&](const char* ending) {
    return lex_without_comments(text, syntax_of(ending));
  };
  if (has(".js")) return javascript_dependencies(code(".js"));
  Dependencies found{.has_main = true};
  if (has(".go")) found = with_main_function(code(".go"), "func");
  if (has(".kt")) found = with_main_function(code(".kt"), "fun");
  found.sees_its_folder = has(".go") || has(".kt");
  if (has(".rs")) {
    found = with_main_function(code(".rs"), "fn");
    found.modules = found.packages = names_beside("mod", code(".rs"), ends_statement);
  }
  return found;
}

}  // namespace judge::source
