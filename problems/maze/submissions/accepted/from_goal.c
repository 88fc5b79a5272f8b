// Floods from the goal, then walks downhill. It breaks ties unlike the reference.
#include <stdio.h>

enum { side = 102 };

static const int down[] = {-1, 0, 1, 0};
static const int right[] = {0, -1, 0, 1};

static int is_free[side][side];
// One more than the steps to the goal; 0 until reached.
static int level[side][side];
static int queue[side * side];

static void flood(int goal_row, int goal_column) {
  int tail = 0;
  queue[tail++] = goal_row * side + goal_column;
  level[goal_row][goal_column] = 1;
  for (int head = 0; head < tail; ++head) {
    const int row = queue[head] / side;
    const int column = queue[head] % side;
    for (int i = 0; i < 4; ++i) {
      const int r = row + down[i];
      const int c = column + right[i];
      if (!is_free[r][c] || level[r][c]) continue;
      level[r][c] = level[row][column] + 1;
      queue[tail++] = r * side + c;
    }
  }
}

static void print_path(int row, int column) {
  printf("%d %d\n", row, column);
  for (int i = 0; i < 4 && level[row][column] > 1; ++i) {
    if (level[row + down[i]][column + right[i]] != level[row][column] - 1) continue;
    print_path(row + down[i], column + right[i]);
    return;
  }
}

int main(void) {
  int rows, columns, row, column, goal_row, goal_column;
  if (scanf("%d %d", &rows, &columns) != 2) return 1;
  for (int r = 1; r <= rows; ++r) {
    for (int c = 1; c <= columns; ++c) {
      int cell;
      if (scanf("%d", &cell) != 1) return 1;
      is_free[r][c] = cell == 0;
    }
  }
  if (scanf("%d %d %d %d", &row, &column, &goal_row, &goal_column) != 4) return 1;
  flood(goal_row, goal_column);
  if (level[row][column]) {
    print_path(row, column);
  } else {
    puts("N W");
  }
  return 0;
}
