// No search: keep pouring one way, try both ways and take the shorter. On a tie this starts with
// pot 2, where the jury's answer starts with pot 1.
#include <algorithm>
#include <cstdio>
#include <numeric>
#include <string>
#include <vector>

std::vector<std::string> pour_one_way(const std::string& from, int from_size, const std::string& to,
                                      int to_size, int goal) {
  const std::string fill = "FILL(" + from + ")";
  const std::string drop = "DROP(" + to + ")";
  const std::string pour = "POUR(" + from + "," + to + ")";
  std::vector<std::string> steps;
  int source = 0;
  int sink = 0;
  while (source != goal && sink != goal) {
    if (source == 0) {
      source = from_size;
      steps.push_back(fill);
    } else if (sink == to_size) {
      sink = 0;
      steps.push_back(drop);
    } else {
      const int litres = std::min(source, to_size - sink);
      source -= litres;
      sink += litres;
      steps.push_back(pour);
    }
  }
  return steps;
}

int main() {
  int a = 0;
  int b = 0;
  int c = 0;
  if (std::scanf("%d %d %d", &a, &b, &c) != 3) return 1;
  if (c % std::gcd(a, b) != 0) {
    std::puts("impossible");
    return 0;
  }
  const auto from_first = pour_one_way("1", a, "2", b, c);
  const auto from_second = pour_one_way("2", b, "1", a, c);
  const auto& best = from_first.size() < from_second.size() ? from_first : from_second;
  std::printf("%zu\n", best.size());
  for (const std::string& step : best) std::puts(step.c_str());
  return 0;
}
