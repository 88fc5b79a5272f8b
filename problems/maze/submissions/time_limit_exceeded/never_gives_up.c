// Spreads from the goal one step a round, until it meets the start: for ever, if there is no way.
#include <stdio.h>

enum { side = 102 };

static const int down[] = {0, 1, 0, -1};
static const int right[] = {1, 0, -1, 0};

static int is_free[side][side];
// One more than the steps to the goal; 0 until reached.
static int level[side][side];

static void spread(int from) {
  for (int row = 1; row + 1 < side; ++row) {
    for (int column = 1; column + 1 < side; ++column) {
      if (level[row][column] != from) continue;
      for (int i = 0; i < 4; ++i) {
        const int r = row + down[i];
        const int c = column + right[i];
        if (is_free[r][c] && !level[r][c]) level[r][c] = from + 1;
      }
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
  level[goal_row][goal_column] = 1;
  for (int from = 1; !level[row][column]; ++from) spread(from);
  print_path(row, column);
  return 0;
}
