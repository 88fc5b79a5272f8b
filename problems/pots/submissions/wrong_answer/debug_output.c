// Leaves a line of debug output after a right answer.
#include <stdio.h>

enum { side = 101, states = side * side };

struct Node {
  int x, y, parent, operation, depth;
};

static const char* const names[] = {"FILL(1)", "FILL(2)",   "DROP(1)",
                                    "DROP(2)", "POUR(1,2)", "POUR(2,1)"};

static void print_path(const struct Node* queue, int node) {
  if (node == 0) return;
  print_path(queue, queue[node].parent);
  puts(names[queue[node].operation]);
}

static void solve(int a, int b, int c) {
  struct Node queue[states];
  char seen[states] = {1};
  int tail = 0;
  queue[tail++] = (struct Node){0, 0, 0, 0, 0};
  for (int head = 0; head < tail; ++head) {
    const int x = queue[head].x;
    const int y = queue[head].y;
    if (x == c || y == c) {
      printf("%d\n", queue[head].depth);
      print_path(queue, head);
      printf("visited %d states\n", tail);
      return;
    }
    const int right = x < b - y ? x : b - y;
    const int left = y < a - x ? y : a - x;
    const int next_x[] = {a, x, 0, x, x - right, x + left};
    const int next_y[] = {y, b, y, 0, y + right, y - left};
    for (int i = 0; i < 6; ++i) {
      const int key = next_x[i] * side + next_y[i];
      if (seen[key]) continue;
      seen[key] = 1;
      queue[tail++] = (struct Node){next_x[i], next_y[i], head, i, queue[head].depth + 1};
    }
  }
  puts("impossible");
}

int main(void) {
  int a, b, c;
  if (scanf("%d %d %d", &a, &b, &c) != 3) return 1;
  solve(a, b, c);
  return 0;
}
