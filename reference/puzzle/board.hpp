#pragma once

#include <array>
#include <vector>

namespace puzzle {

inline constexpr int max_side = 30;

/// A cell's number. A border of fixed cells surrounds every board, so a step needs no bounds check.
using Cell = int;
inline constexpr int stride = max_side + 2;
inline constexpr int cell_count = stride * stride;

/// What to add to a cell to go up, left, right or down. `steps[3 - side]` undoes `steps[side]`.
inline constexpr std::array<int, 4> steps = {-stride, -1, 1, stride};

/// Rows and columns count from 1.
constexpr Cell cell_at(int row, int column) { return row * stride + column; }
constexpr int row_of(Cell cell) { return cell / stride; }
constexpr int column_of(Cell cell) { return cell % stride; }

struct Board {
  int rows = 0;
  int columns = 0;
  /// Whether a cell holds a movable tile or the blank. False outside the board.
  std::array<bool, cell_count> is_free{};

  /// Every cell of the board, row by row.
  std::vector<Cell> cells() const {
    std::vector<Cell> all;
    for (int row = 1; row <= rows; ++row) {
      for (int column = 1; column <= columns; ++column) all.push_back(cell_at(row, column));
    }
    return all;
  }

  std::vector<Cell> free_cells() const {
    std::vector<Cell> found;
    for (const Cell cell : cells()) {
      if (is_free[cell]) found.push_back(cell);
    }
    return found;
  }
};

/// Three free cells, of which `blank` and `tile` differ.
struct Query {
  Cell blank;
  Cell tile;
  Cell target;
};

}  // namespace puzzle
