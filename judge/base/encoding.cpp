#include "base/encoding.hpp"

#include <iconv.h>

#include <algorithm>
#include <cstdint>
#include <memory>

#include "base/error.hpp"

namespace judge {

std::optional<std::string> convert(std::string_view bytes, const std::string& from,
                                   const std::string& to) {
  iconv_t opened = iconv_open(to.c_str(), from.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    throw InputError("unknown encoding '" + (from == "UTF-8" ? to : from) +
                     "'; 'iconv --list' names the known ones");
  }
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  std::string text(4 * bytes.size() + 16, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size(), out_left = text.size();
  if (iconv(opened, &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1)) return {};
  return text.substr(0, text.size() - out_left);
}

bool is_utf8(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; }) ||
         convert(bytes, "UTF-8");
}

Encoding encoding_of(std::string_view bytes, const std::string& named) {
  static const Encoding marked[] = {{"UTF-8", "\xEF\xBB\xBF"},
                                    {"UTF-32LE", {"\xFF\xFE\0\0", 4}},
                                    {"UTF-32BE", {"\0\0\xFE\xFF", 4}},
                                    {"UTF-16LE", "\xFF\xFE"},
                                    {"UTF-16BE", "\xFE\xFF"}};
  for (const Encoding& encoding : marked) {
    if (bytes.starts_with(encoding.mark)) return encoding;
  }
  return {named.empty() ? "UTF-8" : named};
}

std::optional<std::string> decode(std::string_view bytes, const std::string& named) {
  const Encoding encoding = encoding_of(bytes, named);
  std::optional<std::string> text = convert(bytes.substr(encoding.mark.size()), encoding.name);
  if (text && text->find('\0') != text->npos) return std::nullopt;
  return text;
}

}  // namespace judge
