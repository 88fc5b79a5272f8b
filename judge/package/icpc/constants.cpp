#include "package/icpc/constants.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace judge::package {
namespace {

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool is_in_name(char letter) {
  return is_digit(letter) || letter == '_' || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

void check_name(const Yaml& entry) {
  const std::string& name = entry.key();
  if (!name.empty() && !is_digit(name[0]) && std::ranges::all_of(name, is_in_name)) return;
  entry.error("the name '{}' must be letters, digits and '_', with no digit first", one_line(name));
}

}  // namespace

Constants read_constants(const Yaml& constants) {
  Constants values;
  for (const Yaml& constant : constants.entries()) {
    check_name(constant);
    const std::string& name = constant.key();
    const Yaml value = constant.is_map() ? constant.required("value") : constants.required(name);
    values[name] = values[name + ".value"] = value.text().value_or("");
    if (!constant.is_map()) continue;
    for (const Yaml& variant : constant.entries()) {
      if (variant.key() == "value") continue;
      check_name(variant);
      values[name + "." + variant.key()] = variant.text().value_or("");
    }
  }
  return values;
}

std::string substitute(std::string_view text, const Constants& constants, Bytes most) {
  std::string result;
  const auto append = [&](std::string_view part) {
    if (result.size() + part.size() > most.count) {
      throw InputError("with its constants it is larger than the limit of " + to_string(most));
    }
    result += part;
  };
  for (std::size_t open = 0; (open = text.find("{{", open)) != text.npos;) {
    std::size_t close = open + 2;
    while (close < text.size() && (is_in_name(text[close]) || text[close] == '.')) ++close;
    const auto constant = constants.find(std::string(text.substr(open + 2, close - open - 2)));
    if (constant == constants.end() || !text.substr(close).starts_with("}}")) {
      ++open;
      continue;
    }
    append(text.substr(0, open));
    append(constant->second);
    text.remove_prefix(close + 2);
    open = 0;
  }
  append(text);
  return result;
}

}  // namespace judge::package
