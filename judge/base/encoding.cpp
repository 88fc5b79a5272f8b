#include "base/encoding.hpp"

#include <iconv.h>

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

}  // namespace judge
