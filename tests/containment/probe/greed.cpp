// Acts that use things up. Those that hold something then linger, so that the test needs no
// timing: either the launcher ends the run, or the wall limit does.

#include <fcntl.h>
#include <linux/close_range.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstring>
#include <ctime>
#include <thread>

#include "acts.hpp"

namespace probe {
namespace {

constexpr std::size_t mebibyte = 1 << 20;

int amount(const Words& words) { return std::stoi(words[0]); }
bool finish(const Words& words) { return words.back() != "linger" || linger(); }

bool spin(const Words& words) {
  while (std::clock() < amount(words) * (CLOCKS_PER_SEC / 1000)) {
  }
  return true;
}

bool touch(const Words& words) {
  const std::size_t size = amount(words) * mebibyte;
  void* memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) return false;
  std::memset(memory, 1, size);
  return finish(words);
}

bool touch_in_four_children(const Words& words) {
  for (int i = 0; i < 4; ++i) {
    if (fork() == 0) _exit(touch(words));
  }
  return linger();
}

bool touch_after_first_thread_ends(const Words& words) {
  std::thread([words] { _exit(touch(words) ? 0 : 1); }).detach();
  return syscall(SYS_exit, 0) == 0;
}

bool run_copy(const Words& words, mode_t mode) {
  const int copy = open("copy", O_WRONLY | O_CREAT, mode);
  if (copy < 0 || sendfile(copy, open(words[0].c_str(), O_RDONLY), nullptr, 64 * mebibyte) <= 0) {
    return false;
  }
  close(copy);
  return execl("./copy", "copy", "touch", words[1].c_str(), "linger", nullptr) == 0;
}

int descend(int kibibytes) {
  volatile char frame[1024] = {1};
  return kibibytes == 0 ? 0 : descend(kibibytes - 1) + frame[0];
}

bool fill(int file, int kibibytes) {
  const std::string block(1024, 'x');
  for (int i = 0; i < kibibytes; ++i) {
    if (write(file, block.data(), block.size()) < 0) return false;
  }
  return true;
}

/// Makes files of 64 KiB, and gives each to `keep`.
bool hoard(const Words& words, void (*keep)(int file, const char* name)) {
  for (int i = 0; i < amount(words); ++i) {
    const std::string name = std::to_string(i);
    const int file = open(name.c_str(), O_RDWR | O_CREAT, 0644);
    if (!fill(file, 64)) return false;
    keep(file, name.c_str());
  }
  return finish(words);
}

void keep_named(int file, const char*) { close(file); }
void keep_open(int, const char* name) { unlink(name); }

void keep_mapped(int file, const char* name) {
  if (mmap(nullptr, 1, PROT_READ, MAP_PRIVATE, file, 0) != MAP_FAILED) unlink(name);
  close(file);
}

bool make_files(const Words& words) {
  for (int i = 0; i < amount(words); ++i) {
    if (close(creat(std::to_string(i).c_str(), 0644)) != 0) return false;
  }
  return true;
}

bool nest(const Words& words) {
  for (int i = 0; i < amount(words); ++i) {
    if (mkdir("in", 0755) != 0 || chdir("in") != 0) return false;
  }
  return true;
}

bool start_threads(const Words& words) {
  for (int i = 0; i < amount(words); ++i) std::thread(linger).detach();
  return finish(words);
}

bool start_processes(const Words& words) {
  for (int i = 0; i < amount(words); ++i) {
    const pid_t child = fork();
    if (child < 0) return false;
    if (child == 0) _exit(linger());
  }
  return finish(words);
}

bool start_thread_with_own_files(const Words&) {
  alignas(16) static char stack[1 << 14];
  return clone([](void*) { return 0; }, stack + sizeof stack,
               CLONE_VM | CLONE_SIGHAND | CLONE_THREAD, nullptr) > 0;
}

bool lift_stack_limit(const Words&) {
  const rlimit unlimited{RLIM_INFINITY, RLIM_INFINITY};
  return setrlimit(RLIMIT_STACK, &unlimited) == 0;
}

}  // namespace

Acts greedy_acts() {
  return {
      {"spin", spin},
      {"sleep", [](const Words& w) { return usleep(amount(w) * 1000) == 0; }},
      {"touch", touch},
      {"touch-in-children", touch_in_four_children},
      {"touch-in-last-thread", touch_after_first_thread_ends},
      {"touch-in-copy", [](const Words& w) { return run_copy(w, 0755); }},
      {"touch-in-unreadable-copy", [](const Words& w) { return run_copy(w, 0111); }},
      {"create-unreadable", [](const Words&) { return open("a", O_WRONLY | O_CREAT, 0111) >= 0; }},
      {"creat-unreadable", [](const Words&) { return creat("b", 0111) >= 0; }},
      {"mask-reading", [](const Words&) { return syscall(SYS_umask, 0777) >= 0; }},
      {"share-memory",
       [](const Words&) {
         return mmap(nullptr, 1, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED;
       }},
      {"memfd", [](const Words&) { return memfd_create("hoard", 0) >= 0; }},
      {"unshare-files",
       [](const Words&) { return syscall(SYS_close_range, 99, 99, CLOSE_RANGE_UNSHARE) == 0; }},
      {"thread-with-own-files", start_thread_with_own_files},
      {"recurse", [](const Words& w) { return descend(amount(w) * 1024) > 0; }},
      {"lift-stack-limit", lift_stack_limit},
      {"stdout", [](const Words& w) { return fill(STDOUT_FILENO, amount(w)); }},
      {"stderr", [](const Words& w) { return fill(STDERR_FILENO, amount(w)); }},
      {"hoard", [](const Words& w) { return hoard(w, keep_named); }},
      {"hoard-open", [](const Words& w) { return hoard(w, keep_open); }},
      {"hoard-mapped", [](const Words& w) { return hoard(w, keep_mapped); }},
      {"files", make_files},
      {"nest", nest},
      {"threads", start_threads},
      {"processes", start_processes},
  };
}

}  // namespace probe
