#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "puzzle/board.hpp"
#include "puzzle/input.hpp"
#include "search/io.hpp"
#include "search/token_reader.hpp"
#include "search/validator.hpp"

namespace puzzle {

/// The bounds that the statement promises for a group of tests.
struct Tier {
  int side = max_side;
  int queries = max_queries;

  /// From an input validator's arguments: none, or `MAX_SIDE MAX_QUERIES`. Throws if they are bad.
  static Tier from(const search::Arguments& arguments) {
    if (arguments.empty()) return {};
    if (arguments.size() != 2) {
      throw std::runtime_error("usage: validator [MAX_SIDE MAX_QUERIES] < INPUT");
    }
    return {search::bounded_integer(arguments[0], "MAX_SIDE", 1, max_side),
            search::bounded_integer(arguments[1], "MAX_QUERIES", 1, max_queries)};
  }

  /// The first fault of `text` in values, layout or size; nothing if it is valid in this tier.
  std::optional<std::string> fault(std::string_view text) const {
    if (auto found = search::input_fault<Input>(text)) return found;
    const auto input = search::read_input<Input>(text);
    if (std::max(input.board.rows, input.board.columns) > side) {
      return "in this group, n and m must be at most " + std::to_string(side);
    }
    if (static_cast<int>(input.queries.size()) > queries) {
      return "in this group, q must be at most " + std::to_string(queries);
    }
    return std::nullopt;
  }
};

}  // namespace puzzle
