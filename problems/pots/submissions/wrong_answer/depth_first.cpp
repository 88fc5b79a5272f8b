// Searches depth first, so its sequences are legal but not always shortest.
#include <algorithm>
#include <array>
#include <cstdio>
#include <stack>
#include <utility>
#include <vector>

using Litres = std::pair<int, int>;

struct Visit {
  bool seen = false;
  Litres from;
  int operation = 0;
};

constexpr std::array<const char*, 6> names = {"FILL(1)", "FILL(2)",   "DROP(1)",
                                              "DROP(2)", "POUR(1,2)", "POUR(2,1)"};

int main() {
  int a = 0;
  int b = 0;
  int c = 0;
  if (std::scanf("%d %d %d", &a, &b, &c) != 3) return 1;

  std::vector<std::vector<Visit>> visits(101, std::vector<Visit>(101));
  std::stack<Litres> stack;
  visits[0][0].seen = true;
  stack.emplace(0, 0);
  while (!stack.empty()) {
    const int x = stack.top().first;
    const int y = stack.top().second;
    stack.pop();
    if (x == c || y == c) {
      std::vector<int> path;
      for (Litres at(x, y); at != Litres(0, 0); at = visits[at.first][at.second].from) {
        path.push_back(visits[at.first][at.second].operation);
      }
      std::reverse(path.begin(), path.end());
      std::printf("%zu\n", path.size());
      for (const int operation : path) std::puts(names[operation]);
      return 0;
    }
    const int right = std::min(x, b - y);
    const int left = std::min(y, a - x);
    const std::array<Litres, 6> next = {
        {{a, y}, {x, b}, {0, y}, {x, 0}, {x - right, y + right}, {x + left, y - left}}};
    for (int operation = 0; operation < 6; ++operation) {
      Visit& visit = visits.at(next[operation].first).at(next[operation].second);
      if (visit.seen) continue;
      visit = {true, {x, y}, operation};
      stack.push(next[operation]);
    }
  }
  std::puts("impossible");
  return 0;
}
