#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "source/lexer.hpp"

namespace judge::source {

/// What a token is for, in the same terms whatever its language.
enum class Role : std::uint8_t {
  name,
  number,
  literal,
  sign,
  /// A block's start and end and a statement's end, however the language marks them.
  open,
  close,
  end,
  /// The rest are reserved words. This is one with no role of its own.
  keyword,
  type,
  loop,
  branch,
  function,
  record,
  import,
  /// It can be added or taken away freely: `const`, `public`.
  filler,
  /// It says too little of a program to tell it from a name: `typedef`, `assert`.
  minor
};

/// A language's reserved words, and the names of its plain types.
struct Keywords {
  std::map<std::string, Role, std::less<>> roles;
  bool ignores_case = false;

  /// `Role::name` for any other word.
  Role role_of(std::string_view word) const;
};

/// An unknown language gets the words that most languages share.
const Keywords& keywords_of(const Syntax& syntax);

}  // namespace judge::source
