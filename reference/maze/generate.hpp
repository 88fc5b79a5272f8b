#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "maze/grid.hpp"
#include "maze/layouts.hpp"
#include "maze/rules.hpp"
#include "search/bfs.hpp"
#include "search/optimal_paths.hpp"
#include "search/random.hpp"
#include "search/text.hpp"

namespace maze {
namespace detail {

inline Cell any_cell(search::Random& random, const Grid& grid) {
  const int row = random.between(1, grid.rows());
  return {row, random.between(1, grid.columns())};
}

inline Rules between_any_cells(search::Random& random, Grid grid) {
  const Cell from = any_cell(random, grid);
  const Cell to = any_cell(random, grid);
  grid.set_wall(from, false);
  grid.set_wall(to, false);
  return {grid, from, to};
}

inline Cell farthest(const Grid& grid, Cell from) {
  const Rules rules{grid, from, from};
  const auto tree = search::explore(rules);
  return tree.state(tree.size() - 1);
}

inline Rules between_far_cells(const Grid& grid) {
  const Cell to = farthest(grid, {1, 1});
  return {grid, farthest(grid, to), to};
}

/// One attempt at an input of `kind`.
inline std::optional<Rules> draw(search::Random& random, int size, std::string_view kind) {
  if (kind == "open") return between_far_cells(Grid(size, size));
  if (kind == "row") return between_far_cells(Grid(1, size));
  if (kind == "column") return between_far_cells(Grid(size, 1));
  if (kind == "snake") return between_far_cells(snake(size));
  if (kind == "zigzag") return between_far_cells(zigzag(size));

  const int least = kind.empty() ? 1 : size - size / 4;
  const int rows = random.between(least, size);
  const int columns = random.between(least, size);
  if (kind == "corridors") return between_far_cells(corridors(random, rows, columns, size));

  const int percent = kind.empty() ? random.between(0, 45) : 36;
  const Rules rules = between_any_cells(random, scattered(random, rows, columns, percent));
  if (kind.empty()) return rules;
  const auto steps = search::shortest_distance(rules);
  const bool is_far = steps && static_cast<int>(*steps) >= size;
  bool fits = false;
  if (kind == "possible") {
    fits = is_far;
  } else if (kind == "tie") {
    fits = is_far && search::OptimalPaths(rules).list(2).size() == 2;
  } else if (kind == "impossible") {
    fits = !steps && search::explore(rules).size() * 4 >= rules.grid.size();
  } else {
    throw std::runtime_error(
        "KIND must be possible, impossible, tie, corridors, open, row, column, snake or zigzag, "
        "not " +
        search::quote(kind));
  }
  return fits ? std::optional(rules) : std::nullopt;
}

inline std::string input_of(const Rules& rules) {
  const Grid& grid = rules.grid;
  std::string text = line_of({grid.rows(), grid.columns()});
  for (int row = 1; row <= grid.rows(); ++row) {
    for (int column = 1; column <= grid.columns(); ++column) {
      text += grid.is_free({row, column}) ? "0" : "-1";
      text += column == grid.columns() ? '\n' : ' ';
    }
  }
  return text + line_of(rules.from) + line_of(rules.to);
}

}  // namespace detail

/// A random input of at most `size` rows and columns. A `kind` makes it nearly that large, and:
///
///     possible     scattered walls, and at least `size` steps
///     tie          that, with several shortest paths
///     impossible   no way, though a quarter of the cells can be reached
///     corridors    narrow passages with a few loops
///
/// The kinds `open`, `row`, `column`, `snake` and `zigzag` are fixed shapes, walked end to end.
/// Throws if `size` leaves no room for the kind.
inline std::string generate(search::Random& random, int size, std::string_view kind) {
  constexpr int max_draws = 10'000;
  size = std::min(size, max_side);
  for (int draw = 0; draw < max_draws; ++draw) {
    if (const auto rules = detail::draw(random, size, kind)) return detail::input_of(*rules);
  }
  throw std::runtime_error("found no " + search::quote(kind) + " input of size " +
                           std::to_string(size));
}

}  // namespace maze
