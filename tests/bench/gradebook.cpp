// A term's worth of submissions: how long the gradebook takes, and what a student's pages cost.

#include <fmt/core.h>

#include <random>
#include <thread>

#include "bench/bench.hpp"
#include "server/client.hpp"
#include "storage/ledger/ledger.hpp"

namespace judge::bench {
namespace {

constexpr int submissions_each = 100;

/// Half of them are late, and all are in teams of two if `has_teams`.
struct LargeClass {
  LargeClass(int students, bool has_teams) {
    std::string roster = "ID,Group\n";
    for (int i = 0; i < students; ++i) {
      roster += fmt::format("s{},{}\n", i, has_teams ? std::to_string(i / 2) : "");
    }
    scratch.write("class.csv", roster);
    const fs::path file =
        scratch.write("lab.yaml",
                      "problems: [pots, maze, puzzle]\nroster: class.csv\ntimezone: Europe/Berlin\n"
                      "due: 2026-10-05 23:59\nlate: {percent_per_day: 10}\n");
    {
      storage::Ledger ledger{storage::ResultsFolder(scratch / "lab")};
      std::mt19937 random(1);
      const Time due = std::chrono::sys_days(std::chrono::year(2026) / 10 / 5);
      const int count = students * submissions_each;
      ledger.change([&](marking::Record&) {
        for (int i = 0; i < count; ++i) {
          const int author = static_cast<int>(random() % students);
          marking::Submission sent{
              .author = fmt::format("s{}", has_teams ? author | 1 : author),
              .problem = Strings{"pots", "maze", "puzzle"}[i % 3],
              .language = "python3",
              .time = due + std::chrono::seconds(14LL * 86'400 * (2 * i - count) / 2 / count)};
          sent.id = ledger.add(sent, {.files = {{"a.py", fmt::format("print({})\n", i)}}});
          ledger.put(sent, std::string(64, 'k'), {.verdict = Verdict::wa, .score = random() % 100});
        }
      });
    }
    server.emplace(scratch / "lab", Strings{file}, Strings{},
                   test::Launch{.environment = {"XDG_CACHE_HOME=" + (scratch / "cache").string()}});
  }

  /// The median, in milliseconds.
  double page_time(const std::string& who, const Strings& pages, std::size_t rounds) const {
    const test::Client client = server->as(who);
    std::vector<double> times;
    for (std::size_t i = 0; i < rounds; ++i) {
      times.push_back(milliseconds(time_of([&] {
        if (client.get(pages[i % pages.size()]).status != 200)
          throw std::runtime_error("a page failed");
      })));
    }
    return median(times);
  }

  test::Scratch scratch;
  std::optional<test::JudgeServer> server;
};

}  // namespace

void gradebook() {
  for (const bool has_teams : {false, true}) {
    for (const int students : {30, 1000}) {
      LargeClass lab(students, has_teams);
      // Until the header is precompiled, the server is not idle.
      std::this_thread::sleep_for(std::chrono::seconds(10));
      double sum = 0;
      const Seconds ready = time_of([&] {
        const marking::Gradebook book = storage::Ledger(lab.scratch / "lab").gradebook();
        for (const std::size_t seat : book.students()) {
          sum += total_grade(book.standing(seat).student).points.value();
        }
      });
      const double own = lab.page_time("s0", {"/", "/problems/pots", "/submissions"}, 300);
      const double all = lab.page_time("teacher", {"/teacher/students"}, 5);
      const std::string status =
          read_file(fmt::format("/proc/{}/status", lab.server->process().pid()));
      fmt::print(
          "{} students{}, {} submissions, mean total {:.0f}: from the disk to every grade {:.2f} "
          "s; a "
          "student's page {:.2f} ms, the teacher's list {:.0f} ms; the server's peak {:.0f} MiB\n",
          students, has_teams ? " in teams" : "", students * submissions_each, sum / students,
          ready.count(), own, all, std::stod(status.substr(status.find("VmHWM:") + 6)) / 1024);
    }
  }
}

}  // namespace judge::bench
