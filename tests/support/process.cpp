#include "support/process.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "base/error.hpp"

namespace judge::test {

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  return stream << "status " << outcome.status << "\nstdout:\n"
                << excerpt(outcome.out, 150, 8000) << "\nstderr:\n"
                << excerpt(outcome.err, 50, 4000);
}

Process::Process(const Strings& arguments, const Launch& launch) {
  Strings words{"env", "--default-signal", "--chdir", launch.folder.empty() ? "." : launch.folder};
  words.insert(words.end(), launch.environment.begin(), launch.environment.end());
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);

  const Descriptor input = Blob::of(launch.input).reopen();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out_.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, err_.descriptor(), STDERR_FILENO);
  errno = posix_spawnp(&pid_, "env", &actions, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (pid_ == 0) fail_system("start " + arguments.at(0));
}

Process::~Process() {
  if (pid_ == 0) return;
  signal(SIGKILL);
  waitpid(pid_, nullptr, 0);
}

void Process::signal(int number) const {
  if (pid_ > 0) kill(pid_, number);
}

Outcome Process::wait() {
  int status = 0;
  waitpid(std::exchange(pid_, 0), &status, 0);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out_.read(),
          err_.read()};
}

Outcome Process::wait_and_measure() {
  Bytes peak;
  for (bool alive = true; std::exchange(alive, false);) {
    std::ifstream status("/proc/" + std::to_string(pid_) + "/status");
    for (std::string line; std::getline(status, line);) {
      if (!line.starts_with("VmHWM:")) continue;
      peak = kib(std::stoul(line.substr(6)));
      alive = true;
    }
    if (alive) std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  Outcome outcome = wait();
  outcome.peak_memory = peak;
  return outcome;
}

Outcome run_process(const Strings& arguments, const Launch& launch) {
  return Process(arguments, launch).wait();
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(2);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

int processes_named(const std::string& name) {
  int count = 0;
  for (const fs::path& process : list_folder("/proc")) {
    if (!parse_decimal(process.filename().string())) continue;
    std::string stat;
    std::getline(std::ifstream(process / "stat"), stat);
    if (contains(stat, "(" + name + ") ") && !contains(stat, ") Z ")) ++count;
  }
  return count;
}

}  // namespace judge::test
