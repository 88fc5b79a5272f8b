#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <poll.h>

#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace judge::cli {
namespace {

constexpr const char* erase_line = "\r\x1b[K";

bool is_terminal(int stream) {
  const char* kind = std::getenv("TERM");
  return isatty(stream) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

class ProgressBar : public grading::Observer {
 public:
  explicit ProgressBar(std::string label) : label_(std::move(label)) {
    std::fputs((label_ + "…").c_str(), stderr);
  }
  ~ProgressBar() override { std::fputs(erase_line, stderr); }

  void progressed(std::size_t done, std::size_t total) override {
    if (total == 0) return;
    const Mark now{Clock::now(), std::min(done, total)};
    if (now.at - drawn_at_ < std::chrono::milliseconds(80)) return;
    drawn_at_ = now.at;
    constexpr std::size_t width = 30;
    const std::string bar = fmt::format("{}{} [{:<{}}] {}%{}", erase_line, label_,
                                        std::string(width * now.done / total, '#'), width,
                                        100 * now.done / total, time_left(now, total));
    std::fputs(bar.c_str(), stderr);
  }

 private:
  using Clock = std::chrono::steady_clock;
  struct Mark {
    Clock::time_point at = Clock::now();
    std::size_t done = 0;
  };

  std::string time_left(Mark now, std::size_t total) {
    if (now.at - newer_.at > std::chrono::seconds(20)) older_ = std::exchange(newer_, now);
    const Seconds spent = now.at - older_.at;
    if (spent < Seconds(2) || now.done <= older_.done) return "";
    const auto left = std::lround(spent.count() * static_cast<double>(total - now.done) /
                                  static_cast<double>(now.done - older_.done));
    return fmt::format(", about {}:{:02} left", left / 60, left % 60);
  }

  std::string label_;
  Clock::time_point drawn_at_;
  /// The pace is taken since the older mark, so that a quick start from a cache is soon forgotten.
  Mark older_;
  Mark newer_;
};

}  // namespace

void print(std::string_view text) {
  try {
    write_all(STDOUT_FILENO, text, "to standard output");
  } catch (const JudgeError&) {
    pollfd output{STDOUT_FILENO, 0, 0};
    if (poll(&output, 1, 0) == 1 && (output.revents & POLLERR) != 0) throw OutputClosed();
    throw;
  }
}

void tell(std::string_view line) {
  const std::string text = (is_terminal(STDERR_FILENO) ? erase_line : "") + printable(line) + "\n";
  std::fputs(text.c_str(), stderr);
}

report::Style output_style() {
  const char* no_colour = std::getenv("NO_COLOR");
  return {is_terminal(STDOUT_FILENO) && (no_colour == nullptr || *no_colour == '\0')};
}

std::unique_ptr<grading::Observer> progress_bar(const std::string& label) {
  if (!is_terminal(STDERR_FILENO)) return std::make_unique<grading::Observer>();
  return std::make_unique<ProgressBar>(label);
}

}  // namespace judge::cli
