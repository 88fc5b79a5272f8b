#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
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

  /// Nothing if the tile cannot reach the target. O(cells + moves).
  std::optional<int> fewest_moves(const Query& query) const {
    const int moves = explore(query.blank, query.tile, query.target)[query.target];
    if (moves == unreachable) return std::nullopt;
    return moves;
  }

  /// For every cell, the fewest moves that bring the tile there, or `unreachable`.
  /// O(cells + moves).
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
    // The queue is a ring with a list of stances for each number of moves: no edge is as long as
    // it.
    struct Entry {
      int stance, next;
    };
    std::vector<Entry> entries;
    std::vector<int> ring(cell_count, -1);
    std::size_t taken = 0;
    const auto slide_from = [&](Cell tile, int moves, const MovesBySide& walks) {
      to_cell[tile] = std::min(to_cell[tile], moves);
      for (int side = 0; side < sides; ++side) {
        const int next = stance(tile + steps[side], sides - 1 - side);
        const int total = moves + walks[side] + 1;
        if (total >= to_stance[next]) continue;
        to_stance[next] = total;
        entries.push_back({next, ring[total % cell_count]});
        ring[total % cell_count] = static_cast<int>(entries.size()) - 1;
      }
    };

    slide_from(start, 0, walks_to_sides(board_, blank, start));
    for (int moves = 0; taken < entries.size() && (!target || to_cell[*target] == unreachable);
         ++moves) {
      for (int at = std::exchange(ring[moves % cell_count], -1); at >= 0;
           at = entries[at].next, ++taken) {
        const int nearest = entries[at].stance;
        if (moves == to_stance[nearest]) slide_from(nearest / sides, moves, walks_[nearest]);
      }
    }
    return to_cell;
  }

  Board board_;
  std::vector<MovesBySide> walks_;  // By stance.
};

}  // namespace puzzle
