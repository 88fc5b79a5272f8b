#include <fmt/core.h>

#include "bench/bench.hpp"
#include "e2e/judge.hpp"

namespace judge::bench {

void scale() {
  const test::Scratch scratch;
  const std::string right = read_file(test::bundled("pots") / "submissions/accepted/until_eof.c");
  const std::string wrong =
      read_file(test::bundled("pots") / "submissions/wrong_answer/goal_in_first_pot.c");
  std::vector<double> times;
  for (const int students : {200, 2000}) {
    const fs::path folder = scratch / std::to_string(students);
    for (int i = 0; i < students; ++i) {
      write_file(folder / fmt::format("class/s{:04}/pots.c", i),
                 fmt::format("{}int student = {};\n", i % 3 == 0 ? wrong : right, i));
    }
    test::Outcome outcome;
    const Seconds time = time_of([&] { outcome = grade("pots", folder); });
    times.push_back(time.count());
    fmt::print("{} submissions: {:.1f} s, harness peak {}, index.html {}\n", students, time.count(),
               to_string(outcome.peak_memory),
               to_string(Bytes{fs::file_size(folder / "out/index.html")}));
  }
  fmt::print("ten times the class takes {:.1f}x the time (target 11x, and under 200 MiB)\n",
             times[1] / times[0]);
}

}  // namespace judge::bench
