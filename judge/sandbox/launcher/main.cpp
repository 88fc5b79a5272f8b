// The launcher: a small, static, single-threaded process that starts and watches runs.
//
//   harness --socket-- launcher --clone-- run
//
// At the namespaces level the launcher first clones itself into the new namespaces, where it is
// pid 1, and the outer copy only waits. It sets everything up once and gives up its privileges,
// so that a run costs one clone and one exec. It must stay small: the peak memory that the kernel
// reports for a run is never below that of the process that started it.

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>

#include <csignal>
#include <cstdio>

#include "sandbox/launcher/identity.hpp"
#include "sandbox/launcher/namespaces.hpp"
#include "sandbox/launcher/proc.hpp"
#include "sandbox/launcher/spawn.hpp"
#include "sandbox/launcher/watch.hpp"
#include "sandbox/protocol.hpp"

namespace judge::sandbox {
namespace {

/// Sheds what came from the harness and the user's shell, and returns the socket.
Descriptor detach() {
  setsid();
  for (int number = 1; number < NSIG; ++number) signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  umask(022);

  if (syscall(SYS_close_range, 3, ~0U, 0) != 0) _exit(1);
  Descriptor socket(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3));
  // Keeping 0 to 2 taken means that no stream of a run arrives under one of those numbers.
  for (int stream = 0; stream < 3; ++stream) {
    close(stream);
    if (open("/dev/null", O_RDWR) != stream) _exit(1);
  }
  return socket;
}

/// Returns false when the harness has gone.
bool serve_run(int socket, Isolation level, Spawner& spawner, const Workspace& workspace,
               const Crowd& crowd, Message& request) {
  try {
    Watch watch(request, workspace, level, crowd);
    const std::optional<RunResult> result = watch.follow(spawner.spawn(request), socket);
    request.descriptors.clear();
    return result && send_message(socket, MessageKind::ended, bytes_of(*result));
  } catch (const JudgeError& error) {
    return send_message(socket, MessageKind::failed, {}, {error.what()});
  }
}

void serve(int socket, Message setup) {
  const auto [level, landlock_abi] = setup.header_as<SetupHeader>();
  if (level == Isolation::landlock && landlock_abi == 0) {
    throw JudgeError("this kernel does not offer Landlock");
  }
  if (level != Isolation::none && (setup.fields.at(1).empty() || setup.fields.at(2).empty())) {
    throw JudgeError("the launcher was given no seccomp filter");
  }
  const std::vector<std::string> readable(setup.fields.begin() + 3, setup.fields.end());
  const Crowd crowd = setup.descriptors.empty() ? Crowd() : Crowd(setup.descriptors[0].get());
  setup.descriptors.clear();
  const long host_tasks = count_host_tasks();
  volunteer_for_oom_killer();

  Workspace workspace;
  if (level == Isolation::namespaces) workspace = enter_namespaces(socket, readable);
  if (level != Isolation::none) drop_privileges();
  std::optional<HostFolder> host_folder;
  if (level != Isolation::namespaces) workspace = host_folder.emplace(setup.fields[0]).furnish();
  if (prctl(PR_SET_CHILD_SUBREAPER, 1) != 0) fail_system("adopt a run's processes");

  Spawner spawner({level, landlock_abi, readable, setup.fields[1], setup.fields[2], host_tasks},
                  workspace);
  const int folders[] = {workspace.shelf.get(), workspace.box.get()};
  send_message(socket, MessageKind::ready, {}, {workspace.shelf_path, workspace.box_path}, folders);
  while (std::optional<Message> request = receive_message(socket)) {
    // Anything else is a `stop` or a `lap` that came too late.
    if (request->kind != MessageKind::start) continue;
    if (!serve_run(socket, level, spawner, workspace, crowd, *request)) return;
  }
}

}  // namespace
}  // namespace judge::sandbox

int main(int argc, char** argv) {
  using namespace judge;
  if (argc != 2 || std::string_view(argv[1]) != "--serve") {
    std::fputs("This program is part of judge, which starts it.\n", stderr);
    return 2;
  }
  const Descriptor socket = sandbox::detach();
  try {
    if (std::optional<sandbox::Message> setup = sandbox::receive_message(socket.get())) {
      sandbox::serve(socket.get(), std::move(*setup));
    }
    return 0;
  } catch (const std::exception& error) {
    sandbox::send_message(socket.get(), sandbox::MessageKind::failed, {}, {error.what()});
    return 1;
  }
}
