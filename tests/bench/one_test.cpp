// What one more test costs: the difference between a long call and a short one, so that starting
// and compiling cancel out. No checker's result is remembered, so every output counts as new.

#include <fmt/core.h>

#include "bench/bench.hpp"
#include "bench/pots.hpp"
#include "e2e/judge.hpp"

namespace judge::bench {
namespace {

constexpr int rounds = 5;

/// `few` and `many` are calls that differ by `extra` runs on each worker.
void report(const test::Scratch& scratch, const Strings& few, const Strings& many, int extra,
            const fs::path& input, double target) {
  const fs::path dynamic = compile(scratch, "pots", pots_solution(0, Headers::ordinary));
  for (const char* level : {"namespaces", "landlock"}) {
    const auto time = [&](Strings arguments) {
      arguments.insert(arguments.end(), {scratch / "pots.cpp", "--isolation", level});
      return time_of([&] {
        const test::Outcome outcome = test::judge(arguments);
        if (outcome.status != 0) throw std::runtime_error(outcome.out + outcome.err);
      });
    };
    time(few);
    std::vector<double> ours, bare;
    for (int round = 0; round < rounds; ++round) {
      ours.push_back(milliseconds(time(many) - time(few)) / extra);
      bare.push_back(milliseconds(bare_spawn(dynamic, input, 500)));
    }
    fmt::print("{:<10} {:.2f} ms, bare dynamic spawn {:.2f} ms: {:.2f}x (target {:.1f}x)\n", level,
               median(ours), median(bare), median(ours) / median(bare), target);
  }
}

}  // namespace

void one_test() {
  const test::Scratch scratch;
  report(scratch, {"run", random_pots(scratch / "few", 10), "--jobs", "1"},
         {"run", random_pots(scratch / "many", 1010), "--jobs", "1"}, 1000,
         scratch.write("input", "3 5 4\n"), 1.0);
}

void exhaustive() {
  const test::Scratch scratch;
  report(scratch, {"stress", "pots", "--exhaustive", "--jobs", "2", "--runs", "10"},
         {"stress", "pots", "--exhaustive", "--jobs", "2", "--runs", "6000"}, 2995,
         scratch.write("input", "3 5 4\n"), 0.8);
}

}  // namespace judge::bench
