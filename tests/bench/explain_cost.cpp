// The README's first command with --explain and without, each from an empty cache.

#include <fmt/core.h>

#include "bench/bench.hpp"
#include "e2e/judge.hpp"
#include "grading/workers/pool.hpp"

namespace judge::bench {

void explain_cost() {
  std::string summary;
  const auto time = [&](const test::Scratch& scratch, const Strings& options) {
    Strings arguments{"grade", "pots", "maze", "puzzle", "--out", scratch / "out"};
    arguments.insert(arguments.end(),
                     {"--submissions", fs::path(JUDGE_CHECKOUT) / "docs/sample-class"});
    arguments.insert(arguments.end(), options.begin(), options.end());
    return time_of([&] { summary = judge_in(scratch.path(), arguments).out; }).count();
  };
  const double graded = time(test::Scratch(), {});
  const double explained = time(test::Scratch(), {"--explain"});
  fmt::print("graded in {:.1f} s, with --explain in {:.1f} s: {:.2f}x\n", graded, explained,
             explained / graded);
  const std::string_view mark = "Looking for faulty lines took ";
  const std::size_t at = summary.find(mark);
  if (at == std::string::npos) return;
  const double on_lines =
      std::stod(summary.substr(at + mark.size())) / static_cast<double>(grading::available_cores());
  fmt::print("  {:.1f} s of it for faulty lines; without them {:.2f}x\n", on_lines,
             (explained - on_lines) / graded);
}

}  // namespace judge::bench
