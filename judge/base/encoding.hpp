#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// `bytes` converted by iconv; nothing if they are not valid in `from` or have no form in `to`.
/// Throws InputError if iconv does not know an encoding.
std::optional<std::string> convert(std::string_view bytes, const std::string& from,
                                   const std::string& to = "UTF-8");

bool is_utf8(std::string_view bytes);

/// How a file's bytes stand for its text.
struct Encoding {
  std::string name;
  /// The byte order mark that the file starts with, if any.
  std::string_view mark;
};

/// What a byte order mark declares, or else `named`, or UTF-8 if that is empty. Nothing is guessed.
Encoding encoding_of(std::string_view bytes, const std::string& named = "");

/// The text of a file in `encoding_of`, as UTF-8 with no mark. Nothing if it is not valid in that
/// encoding, or holds a NUL.
std::optional<std::string> decode(std::string_view bytes, const std::string& named = "");

}  // namespace judge
