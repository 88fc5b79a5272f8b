#include <fmt/core.h>

#include <cstdio>

#include "bench/bench.hpp"
#include "browser/reader.hpp"
#include "e2e/judge.hpp"
#include "report/html/pages.hpp"
#include "support/class_results.hpp"

namespace judge::bench {
namespace {

/// Every third hand-in fails every test, each with `output_size` bytes that nobody else printed.
ClassResults class_of(int students, const std::vector<Problem>& problems, std::size_t output_size) {
  const std::string source = read_file(test::bundled("pots") / "submissions/accepted/until_eof.c");
  ClassResults book;
  for (const Problem& problem : problems) book.problems.push_back(&problem);
  for (int i = 0; i < students; ++i) {
    const std::string id = fmt::format("s{:04}", i);
    Student& student = book.students.emplace_back(Student{id, id});
    for (const Problem& problem : problems) {
      const Verdict verdict = (i + student.work.size()) % 3 == 0 ? Verdict::wa : Verdict::ac;
      HandIn& hand_in = student.work.emplace_back(
          test::hand_in_with(problem, std::vector(problem.tests.size(), verdict)));
      hand_in.source.files.at(0).bytes = source;
      for (TestResult& run : hand_in.result.tests) {
        if (run.evidence)
          run.evidence->output = fmt::format("{} {:x<{}}", id, run.name, output_size);
      }
    }
  }
  return book;
}

}  // namespace

void large_report() {
  std::vector<Problem> problems = {{.name = "a"}, {.name = "b"}, {.name = "c"}};
  for (Problem& problem : problems) {
    for (int i = 0; i < 60; ++i) problem.tests.push_back({.name = fmt::format("secret/{}", i)});
  }
  test::Browser browser(test::find_browser());
  test::Reader reader(browser);
  const fs::path file = browser.folder() / "index.html";
  const fs::path blank = browser.folder() / "blank.html";
  write_file(blank, "");
  const auto until_drawn = [&](const std::function<void()>& action) {
    return milliseconds(time_of([&] {
      action();
      browser.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");
    }));
  };
  // The last is the most that the budget for evidence allows.
  for (const auto& [students, size] : {std::pair(200, 50), {2000, 50}, {2000, 1000}}) {
    const ClassResults book = class_of(students, problems, size);
    const Seconds writing = time_of([&] { report::write_index(book, file); });
    browser.open(blank);
    const double opening = until_drawn([&] { browser.open(file); });
    const double sorting = until_drawn([&] { reader.click("#scoreboard th.number button"); });
    const double showing = until_drawn([&] { reader.click("#heat-map td"); });
    fmt::print(
        "{} students, outputs of {} bytes: {}, written in {:.1f} s; opens in {:.0f} ms, sorts in "
        "{:.0f} ms, "
        "shows a test in {:.0f} ms\n",
        students, size, to_string(Bytes{fs::file_size(file)}), writing.count(), opening, sorting,
        showing);
    std::fflush(stdout);
  }
}

}  // namespace judge::bench
