#pragma once

#include <cstdint>
#include <unordered_map>

#include "similarity/hash.hpp"
#include "source/lexer.hpp"

namespace judge::similarity {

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
  filler
};

/// What comparing needs to know of a language beyond its tokens.
struct Dialect {
  std::unordered_map<Hash, Role> reserved;
  bool lines_end_statements = false;
  bool indents_blocks = false;
  bool ignores_case = false;
};

/// An unknown language gets the words that most languages share.
const Dialect& dialect_of(const source::Syntax& syntax);

}  // namespace judge::similarity
