#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <stdexcept>
#include <string>
#include <string_view>

#include "pots/rules.hpp"
#include "search/random.hpp"
#include "search/text.hpp"

namespace pots {
namespace detail {

/// The steps to `goal` of one who only fills the first pot, pours it into the second and drops
/// that. The goal must be within reach.
inline int steps_of_pouring(int first, int second, int goal) {
  int steps = 0;
  for (int from = 0, to = 0; from != goal && to != goal; ++steps) {
    if (from == 0) {
      from = first;
    } else if (to == second) {
      to = 0;
    } else {
      const int poured = std::min(from, second - to);
      from -= poured;
      to += poured;
    }
  }
  return steps;
}

/// A rare kind takes thousands of draws, so this does not search: an optimal answer always pours
/// the same way.
inline bool has_trait(const Rules& rules, std::string_view trait, int size) {
  const int larger = std::max(rules.a, rules.b);
  const int smaller = std::min(rules.a, rules.b);
  if (trait.empty()) return true;
  if (trait == "full") return larger == size;
  if (trait == "large") return larger * 10 > size * 9;
  if (trait == "first") return rules.a > rules.b;
  if (trait == "second") return rules.a < rules.b;
  if (trait == "equal") return rules.a == rules.b;
  if (trait == "unit") return smaller == 1;
  if (trait == "multiple") return smaller > 1 && larger % smaller == 0;
  if (trait == "brim") return rules.c == larger;
  if (trait == "high") return rules.c > smaller;
  const int factor = std::gcd(rules.a, rules.b);
  if (trait == "even") return factor == 2;
  if (trait == "odd") return factor > 1 && factor % 2 == 1;
  const bool is_possible = rules.c % factor == 0;
  const int forth = is_possible ? steps_of_pouring(rules.a, rules.b, rules.c) : 0;
  const int back = is_possible ? steps_of_pouring(rules.b, rules.a, rules.c) : 0;
  const int steps = std::min(forth, back);
  if (trait == "impossible") return steps == 0;
  if (trait == "pour") return steps == 2;
  if (trait == "possible") return steps > 2;
  if (trait == "long") return steps > size;
  if (trait == "tie") return steps > 2 && forth == back;
  if (trait == "drop1") return back < forth && back > 2 && rules.c < rules.a && rules.a < rules.b;
  if (trait == "drop2") return forth < back && forth > 2 && rules.c < rules.b && rules.b < rules.a;
  throw std::runtime_error(
      "KIND must be possible, impossible, pour, long, tie, drop1, drop2, full, large, first, "
      "second, equal, unit, multiple, even, odd, brim or high, not " +
      search::quote(trait));
}

inline bool is_of_kind(const Rules& rules, std::string_view kind, int size) {
  const std::size_t plus = kind.find('+');
  return has_trait(rules, kind.substr(0, plus), size) &&
         (plus == kind.npos || is_of_kind(rules, kind.substr(plus + 1), size));
}

}  // namespace detail

/// A random input with pots of at most `size` litres. A `kind` narrows the draw to inputs with a
/// trait, or with several, as in `large+tie`:
///
///     impossible, pour, possible   no answer; one of 2 steps; a longer one
///     long, tie                    more than `size` steps; more than 2, in two optimal ways
///     drop1, drop2                 the only optimal answer empties that pot, which is the smaller
///     full, large                  the larger pot holds `size`; over nine tenths of it
///     first, second, equal         which pot is the larger
///     unit, multiple               the smaller pot holds 1; more, and that divides the larger
///     even, odd                    the pots' greatest common factor is 2; odd and not 1
///     brim, high                   the goal fills the larger pot; does not fit in the smaller
///
/// Throws if `size` leaves no room for that kind.
inline std::string generate(search::Random& random, int size, std::string_view kind) {
  if (size > max_capacity) size = max_capacity;
  // With small pots, far fewer draws meet every input.
  const int max_draws = std::min(1'000'000, 30 * size * size * size);
  for (int draw = 0; draw < max_draws; ++draw) {
    const int a = random.between(1, size);
    const int b = random.between(1, size);
    const int c = random.between(1, a > b ? a : b);
    if (detail::is_of_kind({a, b, c}, kind, size)) {
      return std::to_string(a) + ' ' + std::to_string(b) + ' ' + std::to_string(c) + '\n';
    }
  }
  throw std::runtime_error("found no " + search::quote(kind) + " input of size " +
                           std::to_string(size));
}

}  // namespace pots
