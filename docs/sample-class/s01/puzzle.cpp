#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int FAR = 1e9, step[] = {1, -1, 32, -32};
int board[1024], around[1024][4][4];

// How far the blank is from each cell while the marked tile stays put.
vector<int> walk(int blank, int tile) {
  vector<int> dist(1024, FAR), line{blank};
  dist[blank] = 0;
  for (size_t i = 0; i < line.size(); i++)
    for (int s : step) {
      int to = line[i] + s;
      if (!board[to] || to == tile || dist[to] < FAR) continue;
      dist[to] = dist[line[i]] + 1;
      line.push_back(to);
    }
  return dist;
}

int solve(int blank, int tile, int target) {
  if (tile == target) return 0;
  vector<int> best(4096, FAR), first = walk(blank, tile);
  priority_queue<pair<int, int>> heap;
  auto reach = [&](int state, int cost) {
    if (cost < best[state]) best[state] = cost, heap.push({-cost, state});
  };
  for (int k = 0; k < 4; k++) reach(tile * 4 + k, first[tile + step[k]]);
  while (!heap.empty()) {
    int cost = -heap.top().first, at = heap.top().second / 4, side = heap.top().second % 4;
    heap.pop();
    if (at == target) return cost;
    if (cost > best[at * 4 + side]) continue;
    reach((at + step[side]) * 4 + (side ^ 1), cost + 1);
    for (int k = 0; k < 4; k++) reach(at * 4 + k, cost + around[at][side][k]);
  }
  return -1;
}

int main() {
  int n, m, q;
  scanf("%d %d %d", &n, &m, &q);
  for (int i = 1; i <= n; i++)
    for (int j = 1; j <= m; j++) scanf("%d", &board[i * 32 + j]);
  for (int at = 0; at < 1024; at++)
    for (int side = 0; side < 4; side++) {
      if (!board[at] || !board[at + step[side]]) continue;
      vector<int> dist = walk(at + step[side], at);
      for (int k = 0; k < 4; k++) around[at][side][k] = dist[at + step[k]];
    }
  for (int a, b, c, d, e, f; q-- && scanf("%d %d %d %d %d %d", &a, &b, &c, &d, &e, &f) == 6;)
    printf("%d\n", solve(a * 32 + b, c * 32 + d, e * 32 + f));
}
