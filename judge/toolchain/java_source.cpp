#include "toolchain/java_source.hpp"

#include <algorithm>
#include <cctype>
#include <utility>
#include <vector>

namespace judge {
namespace {

using Tokens = std::vector<std::string_view>;

bool is_word_byte(char byte) {
  return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '_' || byte == '$' ||
         (byte & 0x80) != 0;
}

/// The length of the comment or literal that starts `text`, or 0.
std::size_t length_to_skip(std::string_view text) {
  constexpr std::pair<std::string_view, std::string_view> brackets[] = {
      {"//", "\n"}, {"/*", "*/"}, {R"(""")", R"(""")"}, {"\"", "\""}, {"'", "'"}};
  for (const auto& [open, close] : brackets) {
    if (!text.starts_with(open)) continue;
    std::size_t at = open.size();
    while (at < text.size() && !text.substr(at).starts_with(close)) {
      at += open[0] != '/' && text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + close.size(), text.size());
  }
  return 0;
}

Tokens tokens_of(std::string_view text) {
  Tokens tokens;
  while (!text.empty()) {
    std::size_t length = length_to_skip(text);
    if (length == 0) {
      length =
          std::max<std::size_t>(1, std::ranges::find_if_not(text, is_word_byte) - text.begin());
      if (static_cast<unsigned char>(text[0]) > ' ') tokens.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return tokens;
}

bool starts_a_type(const Tokens& tokens, std::size_t at) {
  if (at + 2 >= tokens.size() || (at > 0 && tokens[at - 1] == ".")) return false;
  if (tokens[at] == "record") {
    return is_word_byte(tokens[at + 1][0]) && (tokens[at + 2] == "(" || tokens[at + 2] == "<");
  }
  return tokens[at] == "class" || tokens[at] == "interface" || tokens[at] == "enum";
}

/// Whether `void main(` is at `at`, with one parameter that is an array of strings.
bool starts_main(const Tokens& tokens, std::size_t at) {
  if (at + 3 >= tokens.size() || tokens[at] != "void" || tokens[at + 1] != "main") return false;
  const auto first = tokens.begin() + static_cast<std::ptrdiff_t>(at) + 2;
  const auto last = first + std::min<std::ptrdiff_t>(20, tokens.end() - first);
  const auto close = std::find(first, last, ")");
  return std::find(first, close, "String") != close && std::find(first, close, ",") == close;
}

}  // namespace

JavaSource scan_java(std::string_view text) {
  constexpr std::size_t deepest_type = 16;
  const Tokens tokens = tokens_of(text);
  JavaSource source;
  std::string package, declared;
  // For each open brace, the binary name of the type whose body it is, or "".
  Strings scopes;
  bool is_public = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const std::string_view token = tokens[at];
    if (token == "package" && scopes.empty()) {
      while (++at < tokens.size() && tokens[at] != ";") package += tokens[at];
      package += '.';
    } else if (token == "public") {
      is_public = scopes.empty();
    } else if (starts_a_type(tokens, at) && scopes.size() < deepest_type) {
      const std::string name(tokens[at + 1].substr(0, 200));
      if (std::exchange(is_public, false) && source.public_type.empty()) source.public_type = name;
      declared = scopes.empty() ? package.substr(0, 1000) + name : scopes.back() + "$" + name;
    } else if (token == "{") {
      scopes.push_back(std::exchange(declared, ""));
    } else if (token == "}" && !scopes.empty()) {
      scopes.pop_back();
    } else if (starts_main(tokens, at) && !scopes.empty() && !scopes.back().empty()) {
      source.main_classes.push_back(scopes.back());
    }
  }
  for (const std::string& first : {package + "Main", package + source.public_type}) {
    std::stable_partition(source.main_classes.begin(), source.main_classes.end(),
                          [&](const std::string& name) { return name == first; });
  }
  return source;
}

}  // namespace judge
