/* The contest's way: puzzle.in and puzzle.out. A queue-driven Bellman-Ford over the tile's cell and
   the direction of its last slide. */
#include <stdio.h>

enum { width = 32, cells = width * width, states = cells * 4, none = 1000000000 };

static const int offsets[4] = {-width, 1, width, -1};
static int board[cells];
static int walks[states][4];
static int best[states];
static int is_waiting[states];
static int waiting[states];
static unsigned head, tail;

static void measure_walks(int blank, int tile, int* to_side) {
  int distance[cells], queue[cells], size = 0;
  for (int cell = 0; cell < cells; ++cell) distance[cell] = none;
  distance[blank] = 0;
  queue[size++] = blank;
  for (int i = 0; i < size; ++i) {
    for (int side = 0; side < 4; ++side) {
      const int next = queue[i] + offsets[side];
      if (!board[next] || next == tile || distance[next] != none) continue;
      distance[next] = distance[queue[i]] + 1;
      queue[size++] = next;
    }
  }
  for (int side = 0; side < 4; ++side) to_side[side] = distance[tile + offsets[side]];
}

static void slide(int tile, int moves, const int* to_side) {
  for (int side = 0; side < 4; ++side) {
    const int next = (tile + offsets[side]) * 4 + side;
    if (moves + to_side[side] + 1 >= best[next]) continue;
    best[next] = moves + to_side[side] + 1;
    if (!is_waiting[next]) waiting[tail++ % states] = next;
    is_waiting[next] = 1;
  }
}

static int play(int blank, int tile, int target) {
  if (tile == target) return 0;
  int to_side[4], answer = none;
  for (int state = 0; state < states; ++state) best[state] = none;
  measure_walks(blank, tile, to_side);
  slide(tile, 0, to_side);
  while (head != tail) {
    const int state = waiting[head++ % states];
    is_waiting[state] = 0;
    slide(state / 4, best[state], walks[state]);
  }
  for (int state = target * 4; state < target * 4 + 4; ++state) {
    if (best[state] < answer) answer = best[state];
  }
  return answer == none ? -1 : answer;
}

static int read_cell(void) {
  int row = 0, column = 0;
  return scanf("%d %d", &row, &column) == 2 ? row * width + column : 0;
}

int main(void) {
  if (!freopen("puzzle.in", "r", stdin) || !freopen("puzzle.out", "w", stdout)) return 1;
  int rows = 0, columns = 0, games = 0;
  if (scanf("%d %d %d", &rows, &columns, &games) != 3) return 1;
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) {
      if (scanf("%d", &board[row * width + column]) != 1) return 1;
    }
  }
  for (int state = 0; state < states; ++state) {
    const int tile = state / 4, blank = tile - offsets[state % 4];
    if (board[tile] && board[blank]) measure_walks(blank, tile, walks[state]);
  }
  while (games-- > 0) {
    const int blank = read_cell();
    const int tile = read_cell();
    const int target = read_cell();
    printf("%d\n", play(blank, tile, target));
  }
  return 0;
}
