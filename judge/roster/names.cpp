#include "roster/names.hpp"

#include <algorithm>
#include <clocale>
#include <cstring>
#include <cwctype>
#include <functional>

#include "base/encoding.hpp"
#include "roster/sheet.hpp"

namespace judge::roster {
namespace {

/// The longest first.
Strings word_keys(std::string_view name) {
  Strings words = split_words(replace_all(name, ",", " "));
  for (std::string& word : words) word = name_key(word);
  std::ranges::sort(words, std::greater(), &std::string::size);
  return words;
}

}  // namespace

std::string name_key(std::string_view name) {
  std::string key = squashed(name);
  if (std::ranges::all_of(key, [](unsigned char byte) { return byte < 0x80; })) return key;
  static const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  std::optional<std::string> wide = convert(key, "UTF-8", "WCHAR_T");
  if (!wide || unicode == nullptr) return key;
  for (std::size_t at = 0; at < wide->size(); at += sizeof(std::wint_t)) {
    std::wint_t letter = 0;
    std::memcpy(&letter, &(*wide)[at], sizeof letter);
    letter = towlower_l(letter, unicode);
    std::memcpy(&(*wide)[at], &letter, sizeof letter);
  }
  return convert(*wide, "WCHAR_T").value_or(key);
}

std::string loose_id(std::string_view id) {
  if (id.ends_with(".0")) id.remove_suffix(2);
  while (id.size() > 1 && (id[0] == '0' || id[0] == '#')) id.remove_prefix(1);
  return lower_case(id);
}

Strings name_forms(std::string_view name) {
  const std::size_t cut = contains(name, ",") ? name.find(',') : name.rfind(' ');
  if (cut == name.npos) return {name_key(name)};
  return {name_key(name), name_key(name.substr(cut)) + name_key(name.substr(0, cut))};
}

bool is_same_name(std::string_view name, std::string_view row_name) {
  if (row_name.empty()) return false;
  const std::size_t before = name.size() - std::min(name.size(), row_name.size());
  if (before > 0 && name.ends_with(row_name) && contains("-_ ", name.substr(before - 1, 1))) {
    return true;
  }
  std::string rest = name_key(name);
  if (contains(name_forms(row_name), rest)) return true;
  for (const std::string& word : word_keys(row_name)) {
    const std::size_t at = rest.find(word);
    if (at == rest.npos) return false;
    rest.erase(at, word.size());
  }
  return rest.empty();
}

bool shares_a_word(std::string_view name, std::string_view row_name) {
  const std::string key = name_key(name);
  return std::ranges::any_of(word_keys(row_name), [&](const std::string& word) {
    return word.size() > 2 && contains(key, word);
  });
}

}  // namespace judge::roster
