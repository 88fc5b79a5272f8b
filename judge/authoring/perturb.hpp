#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"
#include "base/text.hpp"

// Inputs and outputs changed without knowing their format.

namespace judge::authoring {

// Variants of an input in which things have become equal, as ties come from that. They keep its
// layout, depend only on the arguments, and may well be invalid.

/// `input` with its two commonest characters, or words, made one: a grid without its walls.
Strings levelled(std::string_view input);

/// `input` after a few small changes: a number moved by one, or a word or a character replaced by
/// another of the input's, in one place or in many.
std::string neighbour_of(std::string_view input, std::uint32_t seed);

// Variants that are spoilt.

/// What holds for every one of some files, and so is taken to be part of their format.
struct FormatTraits {
  /// No control character but tab, CR and LF.
  bool is_text = true;
  bool has_a_word = true;
  bool has_only_numbers = true;
  /// With an integer of at most 19 digits.
  bool starts_with_integer = true;

  void include(const Blob& file);
};

struct Corruption {
  /// "a last line of binary junk".
  std::string name;
  std::string text;
  /// If not, a program may accept it, but must still not crash.
  bool is_surely_wrong = true;
};

/// Variants of a valid input that no format with those traits allows. Layout, signs, empty files
/// and lines dropped or repeated are left alone, as some sound format allows each.
std::vector<Corruption> corrupted_inputs(std::string_view input, const FormatTraits& inputs);

/// Outputs to try in place of a right `answer`. `all_answers` holds every right answer, or none if
/// they are not known.
std::vector<Corruption> junk_outputs(std::string_view answer, const FormatTraits& answers,
                                     const Strings& all_answers);

}  // namespace judge::authoring
