#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"
#include "base/text.hpp"

// Inputs and outputs spoilt without knowing their format.

namespace judge {

/// What holds for every one of some files, and so is taken to be part of their format.
struct Shape {
  /// No control character but tab, CR and LF.
  bool is_text = true;
  bool has_a_word = true;
  bool has_only_numbers = true;
  /// With an integer of at most 19 digits.
  bool starts_with_integer = true;

  void include(const Blob& file);
};

struct Damage {
  /// "a last line of binary junk".
  std::string name;
  std::string text;
  /// If not, a program may accept it, but must still not crash.
  bool is_surely_wrong = true;
};

/// Variants of a valid input that no format of that shape allows. Layout, signs, empty files and
/// lines dropped or repeated are left alone, as some sound format allows each.
std::vector<Damage> damaged_inputs(std::string_view input, const Shape& inputs);

/// Outputs to try in place of a right `answer`. `all_answers` holds every right answer, or none if
/// they are not known.
std::vector<Damage> junk_outputs(std::string_view answer, const Shape& answers,
                                 const Strings& all_answers);

}  // namespace judge
