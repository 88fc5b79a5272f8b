// A server as its students feel it: one verdict on an idle machine, and the last minute of a
// contest.

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <thread>

#include "bench/bench.hpp"
#include "bench/pots.hpp"
#include "server/client.hpp"

namespace judge::bench {
namespace {

constexpr int connected = 500, senders = 200;
constexpr std::chrono::seconds last_minute{60};

test::Launch own_cache(const test::Scratch& scratch) {
  return {.environment = {"XDG_CACHE_HOME=" + (scratch / "cache").string()}};
}

/// A third are wrong.
std::string rushed_program(int number) {
  const std::string source = pots_solution(number, Headers::everything);
  return number % 3 == 0 ? replace_all(source, "impossible", "no") : source;
}

/// In milliseconds, of the pages that a student keeps open, for as long as `goes_on`.
std::vector<double> page_times(const std::vector<test::Client>& clients,
                               const std::function<bool(std::size_t)>& goes_on) {
  const Strings pages{"/", "/problems/pots", "/submissions", "/scoreboard"};
  std::vector<double> times;
  for (std::size_t i = 0; goes_on(i); ++i) {
    times.push_back(milliseconds(time_of([&] {
      if (clients[i * 7 % clients.size()].get(pages[i % pages.size()]).status != 200)
        throw std::runtime_error("a page failed");
    })));
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  std::ranges::sort(times);
  return times;
}

}  // namespace

void verdict_latency() {
  const test::Scratch scratch;
  const test::JudgeServer server(scratch / "lab", {"pots", "--accounts", "1"}, {},
                                 own_cache(scratch));
  const test::Client student = server.as("s01");
  test::Connection events = student.listen();
  // Until the header is precompiled, the server is not idle.
  std::this_thread::sleep_for(std::chrono::seconds(10));
  std::vector<double> ours, plain;
  for (int round = 0; round < 7; ++round) {
    const std::string source = pots_solution(round, Headers::everything);
    ours.push_back(time_of([&] {
                     events.read_until(fmt::format(
                         "data: {} AC", server.submit(student, "pots", source, "pots.cpp")));
                   }).count());
    plain.push_back(time_of([&] { compile(scratch, "pots", source); }).count());
  }
  fmt::print("upload to verdict {:.2f} s, g++ -O2 {:.2f} s: {:.2f}x (target 0.6x)\n", median(ours),
             median(plain), median(ours) / median(plain));
}

void rush() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  const test::Scratch scratch;
  test::JudgeServer server(scratch / "lab",
                           {"pots", "--accounts", std::to_string(connected), "--scoreboard"}, {},
                           own_cache(scratch));
  std::vector<test::Client> clients;
  std::vector<test::Connection> streams;
  for (int i = 1; i <= connected; ++i) {
    clients.push_back(server.as(fmt::format("s{:02}", i)));
    streams.push_back(clients.back().listen());
  }
  const std::vector<double> idle = page_times(clients, [](std::size_t i) { return i < 500; });

  Strings receipts;
  std::atomic<bool> is_over = false;
  std::jthread sender([&] {
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < senders; ++i) {
      std::this_thread::sleep_until(start + std::chrono::milliseconds(last_minute) * i / senders);
      receipts.push_back(server.submit(clients[i], "pots", rushed_program(i), "pots.cpp"));
    }
    is_over = true;
  });
  const std::vector<double> loaded = page_times(clients, [&](std::size_t) { return !is_over; });
  sender.join();
  Strings verdicts;
  verdicts.reserve(senders);
  for (int i = 0; i < senders; ++i) verdicts.push_back(server.verdict(clients[i], receipts[i]));
  const std::string status = read_file(fmt::format("/proc/{}/status", server.process().pid()));
  const double peak_mib = std::stod(status.substr(status.find("VmHWM:") + 6)) / 1024;

  for (int i = 0; i < senders; ++i)
    scratch.write(fmt::format("class/s{:03}/pots.cpp", i), rushed_program(i));
  grade("pots", scratch.path());
  const test::Json results = test::Json::parse(read_file(scratch / "out/results.json"))["results"];
  int equal = 0;
  for (int i = 0; i < senders; ++i) equal += results[i]["verdict"] == verdicts[i] ? 1 : 0;
  const auto p99 = [](const std::vector<double>& times) { return times[times.size() * 99 / 100]; };
  fmt::print(
      "{} connected, {} receipts, {} verdicts equal to grade's; peak {:.0f} MiB (target 300)\n",
      streams.size(), receipts.size(), equal, peak_mib);
  fmt::print(
      "pages idle: median {:.1f} ms, p99 {:.1f} ms; loaded: median {:.1f} ms, p99 {:.1f} ms: "
      "{:.1f}x (target 5x)\n",
      median(idle), p99(idle), median(loaded), p99(loaded), p99(loaded) / p99(idle));
}

}  // namespace judge::bench
