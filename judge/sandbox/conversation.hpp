#pragma once

#include <functional>

#include "base/descriptor.hpp"
#include "sandbox/sandbox.hpp"

namespace judge::sandbox {

struct Pipe {
  Descriptor read_end;
  Descriptor write_end;
};

/// A pipe that a run can also open as /dev/stdin or /dev/stdout.
Pipe make_pipe();

struct Speaker {
  Sandbox& sandbox;
  Command command;
};

struct Conversation {
  /// Their `output` is empty: it went to the other side.
  Captured host;
  Captured guest;

  bool host_ended_first() const { return host.result.ended_at < guest.result.ended_at; }
};

/// Runs two programs at once, each one's output being the other's input, as an interactive
/// problem needs. When one ends, the other reads end of file; what it still writes is dropped, so
/// it gets no SIGPIPE. The guest is stopped if the host ends first and `is_final` says so.
Conversation converse(const Speaker& host, const Speaker& guest,
                      const std::function<bool(const RunResult&)>& is_final);

}  // namespace judge::sandbox
