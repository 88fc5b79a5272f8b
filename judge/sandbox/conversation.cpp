#include "sandbox/conversation.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include "base/error.hpp"

namespace judge::sandbox {
namespace {

struct Side {
  Sandbox& sandbox;
  Captured& run;
  /// The harness's copy of this side's input.
  Descriptor input;
  bool ended = false;

  pollfd watched() const { return {ended ? input.get() : sandbox.ended_descriptor(), POLLIN, 0}; }

  void drop_input() {
    char buffer[1 << 16];
    fcntl(input.get(), F_SETFL, O_NONBLOCK);
    if (read(input.get(), buffer, sizeof buffer) == 0) input = Descriptor();
  }
};

}  // namespace

Pipe make_pipe() {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) fail_system("create a pipe");
  Pipe pipe{Descriptor(ends[0]), Descriptor(ends[1])};
  if (fchmod(ends[0], 0666) != 0) fail_system("create a pipe");
  return pipe;
}

Conversation converse(const Speaker& host, const Speaker& guest,
                      const std::function<bool(const RunResult&)>& is_final) {
  Conversation talk{{.errors = Blob::writable()}, {.errors = Blob::writable()}};
  Pipe to_host = make_pipe();
  Pipe to_guest = make_pipe();
  host.sandbox.start(host.command, {to_host.read_end.get(), to_guest.write_end.get(),
                                    talk.host.errors.descriptor()});
  guest.sandbox.start(guest.command, {to_guest.read_end.get(), to_host.write_end.get(),
                                      talk.guest.errors.descriptor()});
  to_host.write_end = Descriptor();
  to_guest.write_end = Descriptor();

  Side sides[] = {{host.sandbox, talk.host, std::move(to_host.read_end)},
                  {guest.sandbox, talk.guest, std::move(to_guest.read_end)}};
  while (!sides[0].ended || !sides[1].ended) {
    pollfd watched[] = {
        sides[0].watched(), sides[1].watched(), {guest.sandbox.cancelled_descriptor(), POLLIN, 0}};
    constexpr int interrupt_check_ms = 50;
    poll(watched, 3, interrupt_check_ms);
    throw_if_interrupted();
    if (watched[2].revents != 0) throw Interrupted();
    for (int i = 0; i < 2; ++i) {
      if (watched[i].revents == 0) continue;
      if (sides[i].ended) {
        sides[i].drop_input();
        continue;
      }
      sides[i].run.result = sides[i].sandbox.wait();
      sides[i].ended = true;
      if (i == 0 && !sides[1].ended && is_final(talk.host.result)) guest.sandbox.stop();
    }
  }
  return talk;
}

}  // namespace judge::sandbox
