#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "puzzle/blank_walk.hpp"
#include "puzzle/board.hpp"
#include "puzzle/fast_solver.hpp"
#include "search/random.hpp"

namespace puzzle {

/// Draws queries on a board that has at least two free cells. `random` must outlive it.
class RandomQueries {
 public:
  RandomQueries(search::Random& random, const Board& board)
      : random_(random), cells_(board.free_cells()), solver_(board) {}

  /// Uniform over the valid queries.
  Query any() {
    const Cell blank = pick(cells_);
    Cell tile = pick(cells_);
    while (tile == blank) tile = pick(cells_);
    return {blank, tile, pick(cells_)};
  }

  /// The longest answer from several starts. A search meets nearly every state before it stops.
  Query far() {
    constexpr int starts = 16;
    Query best{};
    int most = -1;
    for (int draw = 0; draw < starts; ++draw) {
      const Query start = any();
      const std::vector<int> moves = solver_.moves_to_every_cell(start.blank, start.tile);
      for (const Cell cell : cells_) {
        if (moves[cell] == unreachable || moves[cell] <= most) continue;
        most = moves[cell];
        best = {start.blank, start.tile, cell};
      }
    }
    return best;
  }

  /// A target that the tile cannot reach, often a dead end that the blank can. If the start drawn
  /// leaves none, a far query.
  Query stuck() {
    const Query start = any();
    const std::vector<int> moves = solver_.moves_to_every_cell(start.blank, start.tile);
    std::vector<Cell> targets;
    for (const Cell cell : cells_) {
      if (moves[cell] == unreachable) targets.push_back(cell);
    }
    return targets.empty() ? far() : Query{start.blank, start.tile, pick(targets)};
  }

  /// The tile starts on its target. The blank is at the other end of the board, and so cannot reach
  /// the tile if a fixed column lies between them.
  Query home() {
    const auto [left, right] =
        std::minmax_element(cells_.begin(), cells_.end(),
                            [](Cell one, Cell other) { return column_of(one) < column_of(other); });
    return random_.between(0, 1) == 0 ? Query{*left, *right, *right} : Query{*right, *left, *left};
  }

  /// Mostly uniform, with some of each special case.
  Query mixed() {
    const int lot = random_.between(1, 10);
    if (lot <= 2) return far();
    if (lot == 3) return stuck();
    Query query = any();
    if (lot == 4) query.target = query.tile;
    return query;
  }

  /// Far or stuck, but for a few.
  Query slow() {
    const int lot = random_.between(1, 30);
    if (lot == 1) return mixed();
    return lot <= 12 ? stuck() : far();
  }

 private:
  Cell pick(const std::vector<Cell>& cells) {
    return cells[random_.between<std::size_t>(0, cells.size() - 1)];
  }

  search::Random& random_;
  std::vector<Cell> cells_;
  FastSolver solver_;
};

}  // namespace puzzle
