// One breadth-first search over (tile, blank) for each query, written the usual way.
#include <cstdio>
#include <cstring>
#include <queue>

struct State {
  int tile_row, tile_column, blank_row, blank_column, moves;
};

const int row_step[] = {-1, 1, 0, 0};
const int column_step[] = {0, 0, -1, 1};

int board[32][32];
bool seen[32][32][32][32];

int fewest_moves(State start, int target_row, int target_column) {
  std::memset(seen, 0, sizeof seen);
  std::queue<State> queue;
  seen[start.tile_row][start.tile_column][start.blank_row][start.blank_column] = true;
  for (queue.push(start); !queue.empty(); queue.pop()) {
    const State now = queue.front();
    if (now.tile_row == target_row && now.tile_column == target_column) return now.moves;
    for (int side = 0; side < 4; ++side) {
      State next = now;
      next.blank_row += row_step[side];
      next.blank_column += column_step[side];
      ++next.moves;
      if (!board[next.blank_row][next.blank_column]) continue;
      if (next.blank_row == now.tile_row && next.blank_column == now.tile_column) {
        next.tile_row = now.blank_row;
        next.tile_column = now.blank_column;
      }
      bool& is_seen = seen[next.tile_row][next.tile_column][next.blank_row][next.blank_column];
      if (is_seen) continue;
      is_seen = true;
      queue.push(next);
    }
  }
  return -1;
}

int main() {
  int rows, columns, queries;
  std::scanf("%d %d %d", &rows, &columns, &queries);
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) std::scanf("%d", &board[row][column]);
  }
  while (queries--) {
    State start = {};
    int target_row, target_column;
    std::scanf("%d %d %d %d %d %d", &start.blank_row, &start.blank_column, &start.tile_row,
               &start.tile_column, &target_row, &target_column);
    std::printf("%d\n", fewest_moves(start, target_row, target_column));
  }
}
