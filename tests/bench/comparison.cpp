#include <fmt/core.h>

#include "bench/bench.hpp"
#include "e2e/judge.hpp"

namespace judge::bench {

void comparison() {
  const test::Twice twice;
  for (const std::size_t megabytes : {1, 100}) {
    std::string text;
    for (long i = 0; text.size() < megabytes * 1'000'000; ++i)
      text += fmt::format("{} {}\n", i, i * i);
    const std::string output = twice.write("output", text), answer = twice.write("answer", text);
    std::vector<double> ours, theirs;
    test::Outcome outcome;
    for (int round = 0; round < 7; ++round) {
      ours.push_back(milliseconds(time_of([&] {
        outcome = judge_in(twice.path(),
                           {"check", twice.package(), "/dev/null", output, "--answer", answer});
      })));
      theirs.push_back(milliseconds(time_of([&] { test::run_process({"cmp", output, answer}); })));
    }
    fmt::print(
        "{:>3} MB: judge check {:.0f} ms and {}, cmp {:.0f} ms{}\n", megabytes, median(ours),
        to_string(outcome.peak_memory), median(theirs),
        megabytes == 1 ? "" : fmt::format(": {:.2f}x (target 2x)", median(ours) / median(theirs)));
  }
}

}  // namespace judge::bench
