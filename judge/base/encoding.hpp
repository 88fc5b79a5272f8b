#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

/// `bytes` converted by iconv; nothing if they are not valid in `from` or have no form in `to`.
/// Throws InputError if iconv does not know an encoding.
std::optional<std::string> convert(std::string_view bytes, const std::string& from,
                                   const std::string& to = "UTF-8");

}  // namespace judge
