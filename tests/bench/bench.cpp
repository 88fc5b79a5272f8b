#include "bench/bench.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <algorithm>

#include "base/error.hpp"
#include "e2e/judge.hpp"

namespace judge::bench {

Seconds time_of(const std::function<void()>& action) {
  const auto start = std::chrono::steady_clock::now();
  action();
  return std::chrono::steady_clock::now() - start;
}

fs::path compile(const test::Scratch& scratch, const std::string& name, std::string_view source,
                 const Strings& flags) {
  Strings command{"g++", "-O2", scratch.write(name + ".cpp", source), "-o", scratch / name};
  command.insert(command.end(), flags.begin(), flags.end());
  const test::Outcome outcome = test::run_process(command);
  if (outcome.status != 0) throw JudgeError(outcome.err);
  return scratch / name;
}

Seconds bare_spawn(const fs::path& program, const fs::path& input, int runs) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  std::string name = program;
  char* arguments[] = {name.data(), nullptr};
  const Seconds total = time_of([&] {
    for (int i = 0; i < runs; ++i) {
      pid_t pid = 0;
      int status = 1;
      if (posix_spawn(&pid, name.c_str(), &actions, nullptr, arguments, arguments + 1) == 0) {
        waitpid(pid, &status, 0);
      }
      if (status != 0) throw JudgeError(name + " failed");
    }
  });
  posix_spawn_file_actions_destroy(&actions);
  return total / runs;
}

test::Outcome judge_in(const fs::path& folder, Strings arguments) {
  arguments.insert(arguments.begin(), test::judge_path());
  const test::Launch launch{.environment = {"XDG_CACHE_HOME=" + (folder / "cache").string()}};
  test::Outcome outcome = test::Process(arguments, test::for_judge(launch)).wait_and_measure();
  if (outcome.status != 0) throw JudgeError(testing::PrintToString(outcome));
  return outcome;
}

test::Outcome grade(const std::string& problem, const fs::path& folder, const Strings& options) {
  Strings arguments{"grade", problem, "--submissions", folder / "class", "--out", folder / "out"};
  arguments.insert(arguments.end(), options.begin(), options.end());
  return judge_in(folder, arguments);
}

double median(std::vector<double> values) {
  std::ranges::sort(values);
  return values.at(values.size() / 2);
}

}  // namespace judge::bench
