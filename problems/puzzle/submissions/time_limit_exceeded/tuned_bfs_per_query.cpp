// One breadth-first search for each query, with the usual savings: a state packed into one number,
// an array for a queue, no distances, unrolled moves, and a stop as soon as the tile arrives.
#include <cstdio>
#include <cstring>
#include <initializer_list>

bool is_free[1024];
bool seen[1 << 20];
int queue[1 << 20];

int fewest_moves(int start_blank, int start_tile, int target) {
  if (start_tile == target) return 0;
  std::memset(seen, 0, sizeof seen);
  int head = 0, tail = 0;
  queue[tail++] = start_tile << 10 | start_blank;
  seen[queue[0]] = true;
  for (int moves = 1; head < tail; ++moves) {
    for (const int level_end = tail; head < level_end; ++head) {
      const int state = queue[head], tile = state >> 10, blank = state & 1023;
#pragma GCC unroll 4
      for (const int step : {-32, -1, 1, 32}) {
        if (!is_free[blank + step]) continue;
        int next = state + step;
        if (blank + step == tile) {
          if (blank == target) return moves;
          next = blank << 10 | tile;
        }
        if (seen[next]) continue;
        seen[next] = true;
        queue[tail++] = next;
      }
    }
  }
  return -1;
}

int read_cell() {
  int row, column;
  std::scanf("%d %d", &row, &column);
  return row * 32 + column;
}

int main() {
  int rows, columns, queries;
  std::scanf("%d %d %d", &rows, &columns, &queries);
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      int value;
      std::scanf("%d", &value);
      is_free[row * 32 + column] = value;
    }
  }
  while (queries--) {
    const int blank = read_cell(), tile = read_cell(), target = read_cell();
    std::printf("%d\n", fewest_moves(blank, tile, target));
  }
}
