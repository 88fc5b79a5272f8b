// Keeps the distances of one game for the next.
#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

using Sides = std::array<int, 4>;

constexpr int width = 32;
constexpr int cells = width * width;
constexpr int none = 1'000'000'000;
constexpr Sides offsets = {-width, width, -1, 1};

using Board = std::array<int, cells>;

// The blank's distance to each side of the tile, which stays put.
Sides walk(const Board& board, int blank, int tile) {
  std::vector<int> distance(cells, none);
  std::queue<int> queue;
  distance[blank] = 0;
  for (queue.push(blank); !queue.empty(); queue.pop()) {
    for (const int offset : offsets) {
      const int next = queue.front() + offset;
      if (!board[next] || next == tile || distance[next] != none) continue;
      distance[next] = distance[queue.front()] + 1;
      queue.push(next);
    }
  }
  Sides sides;
  for (int side = 0; side < 4; ++side) sides[side] = distance[tile + offsets[side]];
  return sides;
}

int play(const std::vector<Sides>& walks, const Sides& first_walk, int tile, int target) {
  if (tile == target) return 0;
  static std::vector<int> best(cells * 4, none);
  std::queue<std::pair<int, int>> queue;
  const auto reach = [&](int state, int moves) {
    if (moves >= best[state]) return;
    best[state] = moves;
    queue.emplace(state, moves);
  };
  for (int side = 0; side < 4; ++side) reach(tile * 4 + side, first_walk[side]);
  for (; !queue.empty(); queue.pop()) {
    const auto [state, moves] = queue.front();
    if (moves > best[state]) continue;
    const int cell = state / 4;
    const int side = state % 4;
    reach((cell + offsets[side]) * 4 + (side ^ 1), moves + 1);
    for (int other = 0; other < 4; ++other) reach(cell * 4 + other, moves + walks[state][other]);
  }
  int answer = none;
  for (int side = 0; side < 4; ++side) answer = std::min(answer, best[target * 4 + side]);
  return answer == none ? -1 : answer;
}

int read_cell() {
  int row = 0;
  int column = 0;
  std::cin >> row >> column;
  return row * width + column;
}

int main() {
  int rows = 0;
  int columns = 0;
  int games = 0;
  std::cin >> rows >> columns >> games;
  Board board{};
  for (int row = 1; row <= rows; ++row) {
    for (int column = 1; column <= columns; ++column) std::cin >> board[row * width + column];
  }

  std::vector<Sides> walks(cells * 4);
  for (int state = 0; state < cells * 4; ++state) {
    const int tile = state / 4;
    const int blank = tile + offsets[state % 4];
    if (board[tile] && board[blank]) walks[state] = walk(board, blank, tile);
  }
  while (games-- > 0) {
    const int blank = read_cell();
    const int tile = read_cell();
    const int target = read_cell();
    std::cout << play(walks, walk(board, blank, tile), tile, target) << '\n';
  }
  return 0;
}
