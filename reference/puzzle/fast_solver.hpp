#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <queue>
#include <vector>

#include "puzzle/blank_walk.hpp"
#include "puzzle/board.hpp"

namespace puzzle {

/// The marked tile moves only into a blank beside it, and then has the blank behind it. So a
/// solution is a shortest path over stances, (tile, side of the blank), in which an edge is a walk
/// of the blank round the tile and then one slide. The walks do not depend on the query.
class FastSolver {
 public:
  /// O(cells^2).
  explicit FastSolver(const Board& board) : board_(board), walks_(cell_count * sides) {
    for (const Cell tile : board.free_cells()) {
      for (int side = 0; side < sides; ++side) {
        const Cell blank = tile + steps[side];
        if (board.is_free[blank]) walks_[stance(tile, side)] = walks_to_sides(board, blank, tile);
      }
    }
  }

  /// Nothing if the tile cannot reach the target. O(cells log cells).
  std::optional<int> fewest_moves(const Query& query) const {
    const int moves = explore(query.blank, query.tile, query.target)[query.target];
    if (moves == unreachable) return std::nullopt;
    return moves;
  }

  /// For every cell, the fewest moves that bring the tile there, or `unreachable`.
  /// O(cells log cells).
  std::vector<int> moves_to_every_cell(Cell blank, Cell tile) const {
    return explore(blank, tile, std::nullopt);
  }

 private:
  static constexpr int sides = steps.size();

  static int stance(Cell tile, int side) { return tile * sides + side; }

  /// Dijkstra's algorithm, up to `target`. Gives the fewest moves to each cell settled by then.
  std::vector<int> explore(Cell blank, Cell start, std::optional<Cell> target) const {
    std::vector<int> to_cell(cell_count, unreachable);
    std::vector<int> to_stance(walks_.size(), unreachable);
    // Moves in the high half and the stance in the low one: it compares much faster than a pair.
    std::priority_queue<std::int64_t, std::vector<std::int64_t>, std::greater<>> queue;
    const auto slide_from = [&](Cell tile, int moves, const MovesBySide& walks) {
      to_cell[tile] = std::min(to_cell[tile], moves);
      for (int side = 0; side < sides; ++side) {
        const int next = stance(tile + steps[side], sides - 1 - side);
        const int total = moves + walks[side] + 1;
        if (total >= to_stance[next]) continue;
        to_stance[next] = total;
        queue.push(std::int64_t{total} << 32 | next);
      }
    };

    slide_from(start, 0, walks_to_sides(board_, blank, start));
    while (!queue.empty() && (!target || to_cell[*target] == unreachable)) {
      const int moves = static_cast<int>(queue.top() >> 32);
      const int nearest = static_cast<int>(queue.top() & UINT32_MAX);
      queue.pop();
      if (moves == to_stance[nearest]) slide_from(nearest / sides, moves, walks_[nearest]);
    }
    return to_cell;
  }

  Board board_;
  std::vector<MovesBySide> walks_;  // By stance.
};

}  // namespace puzzle
