#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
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

/// One of the `count` cells that are the fewest steps from `cell`.
inline Cell near(search::Random& random, const Grid& grid, Cell cell, std::size_t count) {
  const Rules rules{grid, cell, cell};
  const auto tree = search::explore(rules);
  return tree.state(random.between<std::size_t>(0, std::min(count, tree.size()) - 1));
}

inline Rules with_moved_ends(search::Random& random, const Rules& rules, int size) {
  const Cell from = near(random, rules.grid, rules.from, size / 3 + 1);
  const Cell to = near(random, rules.grid, rules.to, size / 3 + 1);
  return random.between(0, 1) == 0 ? Rules{rules.grid, from, to} : Rules{rules.grid, to, from};
}

/// A row or a column with a few walls, to be walked towards its first cell.
inline Rules backwards_on_a_line(search::Random& random, int rows, int columns) {
  const Rules rules = between_any_cells(random, scattered(random, rows, columns, 10));
  const bool is_backwards = rules.grid.index(rules.to) < rules.grid.index(rules.from);
  return is_backwards ? rules : Rules{rules.grid, rules.to, rules.from};
}

/// Whether an input is of a `kind` that scattered walls can give.
inline bool is_of_kind(const Rules& rules, int size, std::string_view kind) {
  const auto steps = search::shortest_distance(rules);
  const bool is_far = steps && static_cast<int>(*steps) >= size;
  if (kind == "possible") return is_far;
  if (kind == "tie") return is_far && search::OptimalPaths(rules).list(2).size() == 2;
  if (kind == "impossible") return !steps && search::explore(rules).size() * 4 >= rules.grid.size();
  if (kind == "stay") return steps == 0U && search::explore(rules).size() > 1;
  if (kind == "walled-in") return steps == 0U && search::explore(rules).size() == 1;
  if (kind == "step") return steps == 1U;
  if (kind == "wrap") {
    return steps > 1U && rules.grid.index(rules.to) == rules.grid.index(rules.from) + 1;
  }
  if (kind == "detour") {
    const int straight =
        std::abs(rules.to.row - rules.from.row) + std::abs(rules.to.column - rules.from.column);
    return steps && static_cast<int>(*steps) > straight + 2;
  }
  throw std::runtime_error(
      "KIND must be possible, impossible, tie, detour, wrap, step, stay, walled-in, corridors, "
      "leftwards, upwards, blocked, open, row, column, snake or zigzag, not " +
      search::quote(kind));
}

/// One attempt at an input of `kind`.
inline std::optional<Rules> draw(search::Random& random, int size, std::string_view kind) {
  if (kind == "open") return between_far_cells(Grid(size, size));
  if (kind == "row") return between_far_cells(Grid(1, size));
  if (kind == "column") return between_far_cells(Grid(size, 1));
  if (kind == "snake") return between_far_cells(snake(size));
  if (kind == "zigzag") return between_far_cells(zigzag(size));
  if (kind == "leftwards" || kind == "upwards" || kind == "blocked") {
    const Rules rules = kind == "upwards" ? backwards_on_a_line(random, size, 1)
                                          : backwards_on_a_line(random, 1, size);
    const auto steps = search::shortest_distance(rules);
    return (kind == "blocked" ? !steps : steps > 1U) ? std::optional(rules) : std::nullopt;
  }

  const int least = kind.empty() ? 1 : size - size / 4;
  const int rows = random.between(least, size);
  const int columns = random.between(least, size);
  if (kind == "corridors") return between_far_cells(corridors(random, rows, columns, size));

  const int percent = kind.empty() ? random.between(0, 45) : 36;
  const Rules rules = between_any_cells(random, scattered(random, rows, columns, percent));
  return kind.empty() || is_of_kind(rules, size, kind) ? std::optional(rules) : std::nullopt;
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
///     detour       the way first leads away from the goal, or past it
///     wrap         from the end of a row to the beginning of the next
///     step         the goal is next to the start
///     stay         the start is the goal; with `walled-in`, no step is possible either
///     corridors    narrow passages with a few loops
///     leftwards    one row; `upwards` is one column, and `blocked` one row with no way
///
/// The kinds `open`, `row`, `column`, `snake` and `zigzag` are fixed shapes, walked end to end.
/// With `+moved` after the kind, the ends are moved a little and may be swapped.
/// Throws if `size` leaves no room for the kind.
inline std::string generate(search::Random& random, int size, std::string_view kind) {
  constexpr int max_draws = 10'000;
  size = std::min(size, max_side);
  const std::size_t plus = std::min(kind.find('+'), kind.size());
  const bool is_moved = kind.substr(plus) == "+moved";
  for (int draw = 0; draw < max_draws; ++draw) {
    const auto rules = detail::draw(random, size, is_moved ? kind.substr(0, plus) : kind);
    if (!rules) continue;
    return detail::input_of(is_moved ? detail::with_moved_ends(random, *rules, size) : *rules);
  }
  throw std::runtime_error("found no " + search::quote(kind) + " input of size " +
                           std::to_string(size));
}

}  // namespace maze
