#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "pots/rules.hpp"
#include "search/bfs.hpp"
#include "search/optimal_paths.hpp"
#include "search/random.hpp"
#include "search/text.hpp"

namespace pots {
namespace detail {

inline bool is_of_kind(const Rules& rules, std::string_view kind, int size) {
  if (kind.empty()) return true;
  if (kind == "full") return rules.a == size || rules.b == size;
  const int steps = static_cast<int>(search::shortest_distance(rules).value_or(0));
  if (kind == "impossible") return steps == 0;
  if (kind == "possible") return steps > 2;
  if (kind == "long") return steps > size;
  if (kind == "tie") return steps > 2 && search::OptimalPaths(rules).list(2).size() == 2;
  throw std::runtime_error("KIND must be possible, impossible, full, long or tie, not " +
                           search::quote(kind));
}

}  // namespace detail

/// A random input with pots of at most `size` litres. A `kind` narrows the draw to `impossible`,
/// `possible` (in more than 2 steps), `tie` (that, with two optimal answers) or `long` (in more
/// than `size` steps); or to `full`, where one pot holds exactly `size`. Throws if `size` leaves no
/// room for that kind.
inline std::string generate(search::Random& random, int size, std::string_view kind) {
  constexpr int max_draws = 100'000;
  if (size > max_capacity) size = max_capacity;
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
