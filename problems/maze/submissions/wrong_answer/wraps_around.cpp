// Steps from the end of one row to the beginning of the next.
#include <cstdio>
#include <queue>
#include <vector>

int main() {
  int rows = 0;
  int columns = 0;
  if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
  const int size = rows * columns;
  std::vector<int> cells(size);
  for (int& cell : cells) {
    if (std::scanf("%d", &cell) != 1) return 1;
  }
  const auto read_cell = [&] {
    int row = 0;
    int column = 0;
    return std::scanf("%d %d", &row, &column) == 2 ? (row - 1) * columns + column - 1 : 0;
  };
  const int start = read_cell();
  const int goal = read_cell();

  std::vector<int> towards_goal(size, -1);
  std::queue<int> queue;
  towards_goal.at(goal) = goal;
  for (queue.push(goal); !queue.empty(); queue.pop()) {
    const int at = queue.front();
    for (const int next : {at - columns, at + columns, at - 1, at + 1}) {
      if (next < 0 || next >= size) continue;
      if (cells[next] != 0 || towards_goal.at(next) != -1) continue;
      towards_goal.at(next) = at;
      queue.push(next);
    }
  }
  if (towards_goal.at(start) == -1) {
    std::puts("N W");
    return 0;
  }
  for (int at = start;; at = towards_goal.at(at)) {
    std::printf("%d %d\n", at / columns + 1, at % columns + 1);
    if (at == goal) return 0;
  }
}
