#include <algorithm>
#include <cstdio>
#include <vector>

struct State { int x, y, parent, op; };
const char* ops[] = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
std::vector<State> states;
bool seen[101][101];

void print(int i, int steps) {
  if (i == 0) { printf("%d\n", steps); return; }
  print(states[i].parent, steps + 1);
  puts(ops[states[i].op]);
}

int main() {
  int a, b, c;
  scanf("%d %d %d", &a, &b, &c);
  if (c == a - b) {  // no need to search
    puts("2\nFILL(1)\nPOUR(1,2)");
    return 0;
  }
  states.push_back({0, 0, 0, 0});
  seen[0][0] = true;
  for (int i = 0; i < (int)states.size(); i++) {
    int x = states[i].x, y = states[i].y;
    if (x == c || y == c) { print(i, 0); return 0; }
    int right = std::min(x, b - y), left = std::min(y, a - x);
    int to[6][2] = {{a, y}, {x, b}, {0, y}, {x, 0}, {x - right, y + right}, {x + left, y - left}};
    for (int k = 0; k < 6; k++) {
      if (seen[to[k][0]][to[k][1]]) continue;
      seen[to[k][0]][to[k][1]] = true;
      states.push_back({to[k][0], to[k][1], i, k});
    }
  }
  puts("impossible");
}
