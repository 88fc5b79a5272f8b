#include "bench/shell_loop.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "e2e/judge.hpp"

namespace judge::bench {
namespace {

// $0 is the package, $1 the checker or nothing, and $2 one student's folder. It prints a line for
// each run that passes.
constexpr const char* one_student = R"script(
  cd "$2" && source=$(echo *) && program=(./program)
  case $source in
    *.cpp) g++ -O2 -w "$source" -o program ;;
    *.pas) fpc -O2 -oprogram "$source" >/dev/null ;;
    *.java) javac "$source" && program=(java "${source%.java}") ;;
    *.py) program=(/usr/bin/python3 "$source") ;;
  esac || exit 255
  shopt -s globstar
  for input in "$0"/data/**/*.in; do
    timeout 1 "${program[@]}" < "$input" > output || continue
    if [ -n "$1" ]; then "$1" "$input" "${input%.in}.ans" ./ < output; [ $? = 42 ]
    else cmp -s output "${input%.in}.ans"; fi && echo passed
  done
  exit 0)script";

void hand_in_from(int first, const Race& rules, const fs::path& folder) {
  fs::remove_all(folder);
  for (int i = 0; i < rules.students; ++i) {
    const auto [name, source] = rules.hand_in(first + i);
    write_file(folder / fmt::format("s{:03}", i) / name, source);
  }
}

}  // namespace

Seconds race(const Race& rules, const fs::path& folder) {
  const std::string workers = std::to_string(rules.workers);
  hand_in_from(0, rules, folder / "shell");
  test::Launch launch;
  for (const fs::path& student : list_folder(folder / "shell")) {
    launch.input += student.string() + '\0';
  }
  test::Outcome looped;
  const Seconds shell = time_of([&] {
    looped = test::run_process({"xargs", "-0", "-n", "1", "-P", workers, "bash", "-c", one_student,
                                rules.package, rules.checker},
                               launch);
  });
  if (looped.status != 0) throw std::runtime_error("the shell loop failed: " + looped.err);

  std::size_t passed = 0, timed_out = 0, repeated = 0, runs = 0;
  const auto grade_from = [&](int first) {
    hand_in_from(first, rules, folder / "class");
    fs::remove_all(folder / "out");
    const Seconds time = time_of([&] { grade(rules.package, folder, {"--jobs", workers}); });
    passed = timed_out = repeated = runs = 0;
    const test::Json graded = test::Json::parse(read_file(folder / "out/results.json"));
    for (const test::Json& result : graded["results"]) {
      for (const test::Json& run : result["tests"]) {
        passed += run["verdict"] == "AC" ? 1 : 0;
        timed_out += run["verdict"] == "TLE" ? 1 : 0;
        repeated += run.contains("repeated") ? 1 : 0;
        ++runs;
      }
    }
    // The loop goes by the wall clock, so it may lose a run near the limit.
    if (passed < split_lines(looped.out).size())
      throw std::runtime_error("judge passed fewer runs");
    return time;
  };
  const Seconds first = grade_from(0);
  const Seconds next = grade_from(rules.students);
  fmt::print("{}: loop {:.1f} s; judge {:.1f} s, {:.2f}x as fast; the next class {:.1f} s, {:.2f}x",
             rules.title, shell.count(), first.count(), shell / first, next.count(), shell / next);
  fmt::print("\n  {} runs: {} passed ({} in the loop), {} timed out, {} repeated alone\n", runs,
             passed, split_lines(looped.out).size(), timed_out, repeated);
  std::fflush(stdout);
  return first;
}

}  // namespace judge::bench
