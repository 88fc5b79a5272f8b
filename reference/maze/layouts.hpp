#pragma once

#include <algorithm>
#include <vector>

#include "maze/grid.hpp"
#include "search/random.hpp"

/// Ways to place the walls. Each leaves the cell (1, 1) free.
namespace maze::detail {

template <class IsWall>
Grid grid_of(int rows, int columns, IsWall is_wall) {
  Grid grid(rows, columns);
  for (int row = 1; row <= rows; ++row) {
    for (int column = row == 1 ? 2 : 1; column <= columns; ++column) {
      grid.set_wall({row, column}, is_wall(row, column));
    }
  }
  return grid;
}

inline Grid scattered(search::Random& random, int rows, int columns, int percent) {
  return grid_of(rows, columns, [&](int, int) { return random.between(1, 100) <= percent; });
}

/// One corridor, to and fro along the rows: half of the cells.
inline Grid snake(int side) {
  return grid_of(side, side, [&](int row, int column) {
    return row % 2 == 0 && column != (row % 4 == 0 ? 1 : side);
  });
}

/// One corridor, to and fro along the diagonals: nearly two thirds of the cells.
inline Grid zigzag(int side) {
  return grid_of(side, side, [&](int row, int column) {
    const int diagonal = row + column;
    const int edge = std::max(1, diagonal - side);
    return diagonal % 3 == 1 && (diagonal % 2 == 0 ? row : column) != edge;
  });
}

/// A tree of corridors, dug depth first, with up to `doors` more walls opened to make loops.
inline Grid corridors(search::Random& random, int rows, int columns, int doors) {
  Grid grid = grid_of(rows, columns, [](int, int) { return true; });
  std::vector<Cell> trail = {{1, 1}};
  while (!trail.empty()) {
    const Cell at = trail.back();
    auto ways = neighbours(at);
    random.shuffle(ways);
    const auto beyond = [&](Cell way) {
      return Cell{2 * way.row - at.row, 2 * way.column - at.column};
    };
    const auto way = std::find_if(ways.begin(), ways.end(), [&](Cell cell) {
      return grid.contains(beyond(cell)) && !grid.is_free(beyond(cell));
    });
    if (way == ways.end()) {
      trail.pop_back();
      continue;
    }
    grid.set_wall(*way, false);
    grid.set_wall(beyond(*way), false);
    trail.push_back(beyond(*way));
  }
  for (; doors > 0; --doors) {
    const int row = random.between(1, rows);
    grid.set_wall({row, random.between(1, columns)}, false);
  }
  return grid;
}

}  // namespace maze::detail
