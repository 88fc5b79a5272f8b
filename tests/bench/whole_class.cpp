#include <fmt/core.h>
#include <sched.h>

#include <map>

#include "bench/bench.hpp"
#include "bench/pots.hpp"
#include "bench/shell_loop.hpp"
#include "e2e/judge.hpp"

namespace judge::bench {
namespace {

constexpr int students = 30;
constexpr int tests = 200;

Seconds time_grading(const fs::path& package, const fs::path& folder, int size, const char* jobs) {
  return time_of([&] {
    const std::string summary = grade(package, folder, {"--jobs", jobs}).out;
    if (!contains(summary, fmt::format(": {} AC.", size))) throw std::runtime_error(summary);
  });
}

Seconds on_one_core(const std::function<Seconds()>& measure) {
  cpu_set_t all, one;
  sched_getaffinity(0, sizeof all, &all);
  CPU_ZERO(&one);
  CPU_SET(sched_getcpu(), &one);
  sched_setaffinity(0, sizeof one, &one);
  const Seconds time = measure();
  sched_setaffinity(0, sizeof all, &all);
  return time;
}

void compare_workers(const fs::path& package, const fs::path& folder, Seconds two) {
  fs::remove_all(folder / "out");
  fs::remove_all(folder / "cache");
  const Seconds one = on_one_core([&] { return time_grading(package, folder, students, "1"); });
  fmt::print("  one pinned worker {:.1f} s, so two give {:.2f}x (target 1.8x)\n", one.count(),
             one / two);
}

fs::path pots_checker(const test::Scratch& scratch) {
  const fs::path source = list_folder(test::bundled("pots") / "output_validator").at(0);
  return compile(scratch, "checker", read_file(source), {"-I" JUDGE_CHECKOUT "/reference"});
}

auto in_cpp(Headers headers) {
  return [headers](int student) { return std::pair("pots.cpp", pots_solution(student, headers)); };
}

/// A class whose programs are Pots' example in one language, told apart by a comment.
void race_example(const std::string& title, const std::string& example, const char* comment,
                  int size, const std::map<std::string, std::string>& changes = {}) {
  const test::Scratch scratch;
  const fs::path package = test::bundled("pots");
  std::string source = read_file(package / "submissions/accepted" / example);
  for (const auto& [from, to] : changes) source = replace_all(source, from, to);
  const auto hand_in = [&](int student) {
    return std::pair(example, fmt::format("{}{} {}\n", source, comment, student));
  };
  race({title, package, pots_checker(scratch), size, hand_in}, scratch.path());
}

}  // namespace

void whole_class() {
  const test::Scratch scratch;
  const fs::path package = random_pots(scratch.path(), tests);
  const fs::path checker = pots_checker(scratch);
  const Seconds two =
      race({"<bits/stdc++.h>", package, checker, students, in_cpp(Headers::everything)},
           scratch / "everything");
  compare_workers(package, scratch / "everything", two);
  race({"ordinary headers", package, checker, students, in_cpp(Headers::ordinary)},
       scratch / "ordinary");
  race({"ordinary headers, each student's own choice", package, checker, students,
        in_cpp(Headers::varied)},
       scratch / "varied");
}

void small_class() {
  const test::Scratch scratch;
  const auto half_of_each = [](int student) {
    return in_cpp(student % 2 == 0 ? Headers::everything : Headers::ordinary)(student);
  };
  race({"10 in C++, one worker", test::bundled("pots"), pots_checker(scratch), 10, half_of_each, 1},
       scratch.path());
}

void java_class() {
  race_example("20 in Java", "Main.java", "//", 20);
  race_example("10 in Java, all wrong", "Main.java", "//", 10, {{"POUR(", "POOR("}});
}

void python_class() { race_example("30 in Python", "bfs.py", "#", 30); }

void regrade() {
  constexpr int size = 200;
  const test::Scratch scratch;
  write_class(scratch.path(), size, Headers::everything);
  const Seconds first = time_grading(test::bundled("pots"), scratch.path(), size, "2");
  const Seconds again = time_grading(test::bundled("pots"), scratch.path(), size, "2");
  fmt::print("first grading {:.1f} s, unchanged regrade {:.2f} s: {:.2f}% (target 2%)\n",
             first.count(), again.count(), 100 * (again / first));

  const auto after = [&](const Strings& decision) {
    Strings arguments{"decide", scratch / "out", list_folder(scratch / "class").at(0).filename()};
    arguments.insert(arguments.end(), decision.begin(), decision.end());
    const Seconds time = time_of([&] { judge_in(scratch.path(), arguments); }) +
                         time_grading(test::bundled("pots"), scratch.path(), size, "2");
    fmt::print("  decide {} and regrade {:.2f} s: {:.2f}% (target 2%)\n", decision[0], time.count(),
               100 * (time / first));
  };
  after({"--add", "2"});
  // The costliest kind: a program that nobody handed in is compiled and runs every test.
  after({"--replace", scratch.write("pots.cpp", pots_solution(size, Headers::everything))});
}

}  // namespace judge::bench
