#pragma once

#include <array>
#include <cstddef>
#include <limits>
#include <optional>

#include "puzzle/board.hpp"
#include "search/bfs.hpp"

namespace puzzle {

/// Above every real number of moves, and safe to add to itself.
inline constexpr int unreachable = std::numeric_limits<int>::max() / 2;

/// A number of moves for each neighbour of a cell, in the order of `steps`.
using MovesBySide = std::array<int, steps.size()>;

/// The state space of the blank while the marked tile stays where it is.
struct BlankWalk {
  using State = Cell;
  using Move = int;

  const Board& board;
  Cell blank;
  Cell tile;

  State start() const { return blank; }
  const auto& moves(State /*state*/) const { return steps; }

  std::optional<State> apply(State state, Move step) const {
    const Cell next = state + step;
    if (!board.is_free[next] || next == tile) return std::nullopt;
    return next;
  }

  std::size_t state_count() const { return cell_count; }
  std::size_t index(State state) const { return state; }
};

/// The fewest moves that bring the blank to each side of `tile` without moving it. O(cells).
inline MovesBySide walks_to_sides(const Board& board, Cell blank, Cell tile) {
  int sides_left = 0;
  for (const int step : steps) sides_left += board.is_free[tile + step] ? 1 : 0;
  const auto is_last_side = [&](Cell cell) {
    const int gap = cell > tile ? cell - tile : tile - cell;
    return (gap == 1 || gap == stride) && --sides_left == 0;
  };
  const BlankWalk walk{board, blank, tile};
  const search::BfsTree tree(walk, is_last_side);

  MovesBySide moves{};
  for (std::size_t side = 0; side < steps.size(); ++side) {
    moves[side] = static_cast<int>(tree.distance_to(tile + steps[side]).value_or(unreachable));
  }
  return moves;
}

}  // namespace puzzle
