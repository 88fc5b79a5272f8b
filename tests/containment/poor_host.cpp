// poor_host FAULT... -- COMMAND... runs a command as on a host that lacks something:
//
//   no-namespaces   user namespaces are refused
//   no-mounts       the namespace is granted and mounting is refused, as on Ubuntu 24.04
//   no-landlock     the kernel has no Landlock
//   landlock=N      Landlock can be applied N times, and then fails
//   seccomp=N       the launcher can install N filters, and then fails

#include <linux/seccomp.h>
#include <poll.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <initializer_list>
#include <optional>
#include <string>

namespace {

void require(bool held, const char* what) {
  if (held) return;
  std::fprintf(stderr, "poor_host: cannot %s\n", what);
  _exit(125);
}

void add(scmp_filter_ctx filter, std::uint32_t action, int call,
         std::initializer_list<scmp_arg_cmp> conditions = {}) {
  require(seccomp_rule_add_array(filter, action, call, conditions.size(), conditions.begin()) == 0,
          "add a rule");
}

/// Returns how many calls may pass, for a fault that counts them.
std::optional<int> add_fault(scmp_filter_ctx filter, const std::string& fault) {
  if (fault == "no-namespaces") {
    const scmp_arg_cmp new_user{0, SCMP_CMP_MASKED_EQ, CLONE_NEWUSER, CLONE_NEWUSER};
    add(filter, SCMP_ACT_ERRNO(EPERM), SYS_clone, {new_user});
    add(filter, SCMP_ACT_ERRNO(EPERM), SYS_unshare, {new_user});
  } else if (fault == "no-mounts") {
    add(filter, SCMP_ACT_ERRNO(EACCES), SYS_mount);
  } else if (fault == "no-landlock") {
    add(filter, SCMP_ACT_ERRNO(ENOSYS), SYS_landlock_create_ruleset);
  } else if (fault.starts_with("landlock=")) {
    add(filter, SCMP_ACT_NOTIFY, SYS_landlock_restrict_self);
  } else {
    require(fault.starts_with("seccomp="), "simulate that fault");
    // libseccomp makes calls without a program, to learn what the kernel offers.
    add(filter, SCMP_ACT_NOTIFY, SYS_seccomp,
        {{0, SCMP_CMP_EQ, SECCOMP_SET_MODE_FILTER}, {2, SCMP_CMP_NE, 0}});
  }
  const std::size_t equals = fault.find('=');
  if (equals == fault.npos) return std::nullopt;
  return std::stoi(fault.substr(equals + 1));
}

int ration_calls(int listener, pid_t child, int allowed) {
  const auto ended = static_cast<int>(syscall(SYS_pidfd_open, child, 0));
  pollfd watched[] = {{ended, POLLIN, 0}, {listener, POLLIN, 0}};
  while (poll(watched, 2, -1) > 0 && watched[0].revents == 0) {
    seccomp_notif call{};
    if (ioctl(listener, SECCOMP_IOCTL_NOTIF_RECV, &call) != 0) continue;
    seccomp_notif_resp answer{.id = call.id, .error = -ENOMEM};
    if (allowed-- > 0) answer = {.id = call.id, .flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE};
    ioctl(listener, SECCOMP_IOCTL_NOTIF_SEND, &answer);
  }
  int status = 0;
  waitpid(child, &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace

int main(int argc, char** argv) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
  std::optional<int> allowed;
  int at = 1;
  for (; at < argc && std::string(argv[at]) != "--"; ++at) {
    if (const std::optional<int> count = add_fault(filter, argv[at])) allowed = count;
  }
  require(at + 1 < argc, "find a command after --");
  require(seccomp_load(filter) == 0, "install the filter");
  if (allowed) {
    const pid_t child = fork();
    require(child >= 0, "fork");
    if (child > 0) return ration_calls(seccomp_notify_fd(filter), child, *allowed);
  }
  execv(argv[at + 1], argv + at + 1);
  require(false, "execute the command");
}
