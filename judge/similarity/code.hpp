#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "model/program.hpp"
#include "similarity/hash.hpp"
#include "source/keywords.hpp"

namespace judge::similarity {

using source::Role;

struct Token {
  /// Empty for a block's mark or a statement's end that only the layout implies.
  std::string_view text;
  Hash word = 0;
  /// Of the whitespace before it.
  std::uint32_t spacing = 0;
  std::uint32_t file = 0, line = 0;
  /// For a name: its number in the program, from 1.
  std::uint32_t name = 0;
  /// For a bracket or a block's mark that is closed: where. Else 0.
  std::uint32_t partner = 0;
  Role role = Role::sign;
  /// It has no effect and is left out of the steps: an import, an unused variable, `if (false)`.
  bool is_idle = false;
  /// In a function that nothing calls, or in a comment.
  bool is_unreached = false;
  bool is_starter = false;

  bool is(char sign) const { return text.size() == 1 && text[0] == sign; }
};

/// A program in the same terms whatever its language. It points into its files.
struct PlainProgram {
  std::vector<Token> tokens;
  std::vector<Token> comments;
  std::uint32_t names = 0;

  /// Past the end, a statement's end: so a pattern may look ahead freely.
  const Token& operator[](std::size_t at) const {
    static constexpr Token past{.role = Role::end};
    return at < tokens.size() ? tokens[at] : past;
  }

  /// The last token of the block or statement that starts at or soon after `at`.
  std::size_t end_of_statement(std::size_t at) const;
};

/// Reads any bytes in linear time. Nothing is parsed, so a mistake disturbs only its surroundings.
PlainProgram read_code(std::span<const SourceFile> files);

/// Sets `is_idle` and `is_unreached`. It goes by names alone and may be wrong, but in the same way
/// for a program and its copy.
void mark_dead_code(PlainProgram& code);

/// A token of the program as it would be in a plain form.
struct Step {
  /// What renaming leaves of it.
  Hash shape;
  /// The token that it stands for.
  std::uint32_t token;
  std::uint32_t name;
};

/// The plain form has no brackets, types or idle code. Every loop is a `while`, `i++` and
/// `i = i + 1` are `i += 1`, and `>` is `<`.
std::vector<Step> steps_of(const PlainProgram& code);

}  // namespace judge::similarity
