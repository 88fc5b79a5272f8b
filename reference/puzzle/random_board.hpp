#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include "puzzle/board.hpp"
#include "search/random.hpp"

namespace puzzle {

/// A board with `percent` of its cells fixed, and at least two free. Needs two cells.
inline Board scattered_board(search::Random& random, int rows, int columns, int percent) {
  Board board{rows, columns};
  std::vector<Cell> cells = board.cells();
  random.shuffle(cells);
  cells.resize(std::max<std::size_t>(2, cells.size() - cells.size() * percent / 100));
  for (const Cell cell : cells) board.is_free[cell] = true;
  return board;
}

/// A board whose free cells are one loop, so the blank goes all the way round for each step of the
/// tile. On 30 by 30 the loop has 392 cells, and half a lap takes over 76,000 moves. Needs 3 by 3.
inline Board winding_board(search::Random& random, int rows, int columns) {
  // The loop is the outline of a wall, which is a random tree on every fourth row and column.
  constexpr int pitch = 4;
  const auto has_room = [&](int row, int column) {
    return row > 1 && row < rows && column > 1 && column < columns;
  };
  std::vector<Cell> wall = {cell_at(2, 2)};
  for (std::vector<Cell> trail = wall; !trail.empty();) {
    const Cell from = trail.back();
    std::vector<int> ways;
    for (const int step : steps) {
      const int row = row_of(from) + step / stride * pitch;
      const int column = column_of(from) + step % stride * pitch;
      if (has_room(row, column) && std::count(wall.begin(), wall.end(), from + step * pitch) == 0) {
        ways.push_back(step);
      }
    }
    if (ways.empty()) {
      trail.pop_back();
      continue;
    }
    const int step = ways[random.between<std::size_t>(0, ways.size() - 1)];
    for (int length = 1; length <= pitch; ++length) wall.push_back(from + step * length);
    trail.push_back(wall.back());
  }

  Board board{rows, columns};
  for (const Cell cell : wall) {
    for (const Cell middle : {cell - stride, cell, cell + stride}) {
      for (const Cell near : {middle - 1, middle, middle + 1}) board.is_free[near] = true;
    }
  }
  for (const Cell cell : wall) board.is_free[cell] = false;
  return board;
}

}  // namespace puzzle
