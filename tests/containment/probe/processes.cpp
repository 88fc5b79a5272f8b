#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/io_uring.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/shm.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "acts.hpp"

namespace probe {
namespace {

pid_t target(const Words& words) { return words[0] == "parent" ? getppid() : std::stoi(words[0]); }

template <class Address>
bool reach(int socket, const Address& address) {
  return connect(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
         write(socket, "!", 1) == 1;
}

sockaddr_in loopback(const std::string& port) {
  return {AF_INET, htons(std::stoi(port)), {htonl(INADDR_LOOPBACK)}};
}

/// A leading '@' makes the name abstract.
sockaddr_un local(const std::string& name) {
  sockaddr_un address{AF_UNIX};
  name.copy(address.sun_path, sizeof address.sun_path - 1);
  if (name[0] == '@') address.sun_path[0] = '\0';
  return address;
}

bool send_from_pair(const Words& words) {
  const sockaddr_un address = local(words[0]);
  int ends[2];
  return socketpair(AF_UNIX, SOCK_DGRAM, 0, ends) == 0 &&
         sendto(ends[0], "!", 1, 0, reinterpret_cast<const sockaddr*>(&address), sizeof address) ==
             1;
}

bool print_descriptors(const Words&) {
  for (int number = 0; number < 1024; ++number) {
    if (fcntl(number, F_GETFD) >= 0) std::printf("%d%s ", number, isatty(number) ? "tty" : "");
  }
  return true;
}

bool print_environment(const Words&) {
  for (char** entry = environ; *entry != nullptr; ++entry) std::puts(*entry);
  return true;
}

bool print_words(const Words& words) {
  for (const std::string& word : words) std::printf("[%s]", word.c_str());
  return true;
}

bool has_default_signals(const Words&) {
  sigset_t blocked;
  sigprocmask(SIG_BLOCK, nullptr, &blocked);
  return sigismember(&blocked, SIGUSR1) == 0 && signal(SIGUSR2, SIG_DFL) == SIG_DFL;
}

bool linger_as(const Words& words) {
  prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY);  // Or Yama would refuse even an uncontained tracer.
  prctl(PR_SET_NAME, words[0].c_str());
  return linger();
}

/// Leaves a child that tries to get out of the process group, and then waits for end of input.
bool leave_child(const Words& words) {
  const pid_t child = fork();
  if (child == 0) {
    setsid();
    setpgid(0, 0);
    _exit(linger_as(words));
  }
  char byte = 0;
  return child > 0 && read(STDIN_FILENO, &byte, 1) == 0;
}

bool exited_well(long child) {
  if (child == 0) _exit(0);
  int status = -1;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

bool kill_child(const Words&) {
  const pid_t child = fork();
  if (child == 0) _exit(linger());
  return child > 0 && kill(child, SIGKILL) == 0;
}

bool relimit(const Words& words) {
  const rlimit none{};
  return prlimit(target(words), RLIMIT_MSGQUEUE, &none, nullptr) == 0;
}

bool pin(const Words& words) {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 &&
         sched_setaffinity(target(words), sizeof cores, &cores) == 0;
}

bool is_privileged(const Words&) {
  uid_t ids[6] = {};
  getresuid(&ids[0], &ids[1], &ids[2]);
  getresgid(&ids[3], &ids[4], &ids[5]);
  return std::ranges::count(ids, 0) > 0;
}

bool start_io_uring(const Words&) {
  io_uring_params parameters{};
  return syscall(SYS_io_uring_setup, 1, &parameters) >= 0;
}

bool call_as_i386(const Words&) {
#ifdef __x86_64__
  long number = 20;  // getpid
  asm volatile("int $0x80" : "+a"(number) : : "r8", "r9", "r10", "r11", "memory");
  return number == getpid();
#else
  return false;
#endif
}

}  // namespace

Acts process_acts() {
  // SIGURG is ignored unless handled, so a signal that gets through does no harm.
  return {
      {"tcp",
       [](const Words& w) { return reach(socket(AF_INET, SOCK_STREAM, 0), loopback(w[0])); }},
      {"udp", [](const Words& w) { return reach(socket(AF_INET, SOCK_DGRAM, 0), loopback(w[0])); }},
      {"unix", [](const Words& w) { return reach(socket(AF_UNIX, SOCK_STREAM, 0), local(w[0])); }},
      {"unix-from-pair", send_from_pair},
      {"descriptors", print_descriptors},
      {"environment", print_environment},
      {"echo", print_words},
      {"default-signals", has_default_signals},
      {"linger", linger_as},
      {"leave-child", leave_child},
      {"fork", [](const Words&) { return exited_well(fork()); }},
      {"kill-child", kill_child},
      {"kill-parent", [](const Words&) { return kill(getppid(), SIGKILL) == 0; }},
      {"abort", [](const Words&) -> bool { std::abort(); }},
      {"kill", [](const Words& w) { return kill(target(w), SIGURG) == 0; }},
      {"tgkill", [](const Words& w) { return tgkill(target(w), target(w), SIGURG) == 0; }},
      {"tkill", [](const Words& w) { return syscall(SYS_tkill, target(w), SIGURG) == 0; }},
      {"sigqueue", [](const Words& w) { return sigqueue(target(w), SIGURG, {}) == 0; }},
      {"pidfd", [](const Words& w) { return syscall(SYS_pidfd_open, target(w), 0) >= 0; }},
      {"aim-sigio", [](const Words& w) { return fcntl(STDIN_FILENO, F_SETOWN, target(w)) == 0; }},
      {"trace", [](const Words& w) { return ptrace(PTRACE_SEIZE, target(w), 0, 0) == 0; }},
      {"open-memory",
       [](const Words& w) {
         return open(("/proc/" + std::to_string(target(w)) + "/mem").c_str(), O_RDONLY) >= 0;
       }},
      {"relimit", relimit},
      {"renice", [](const Words& w) { return setpriority(PRIO_PROCESS, target(w), 19) == 0; }},
      {"pin", pin},
      {"make-segment",
       [](const Words& w) { return shmget(std::stoi(w[0]), 1, IPC_CREAT | IPC_EXCL | 0666) >= 0; }},
      {"find-segment", [](const Words& w) { return shmget(std::stoi(w[0]), 1, 0) >= 0; }},
      {"privileged", is_privileged},
      {"io-uring", start_io_uring},
      {"i386", call_as_i386},
      {"unshare", [](const Words&) { return unshare(CLONE_NEWUSER) == 0; }},
      {"clone-namespace",
       [](const Words&) {
         return exited_well(syscall(SYS_clone, CLONE_NEWUSER | SIGCHLD, 0, 0, 0, 0));
       }},
  };
}

}  // namespace probe
