#pragma once

#include "base/descriptor.hpp"

// Ctrl-C unwinds the stack, so that destructors end every process and remove every temporary
// file. The signal is blocked and never consumed: it stays pending, where every thread sees it.

namespace judge {

/// Not a std::exception, so that no handler of errors swallows it.
struct Interrupted {};

/// Blocks SIGINT, SIGTERM, SIGHUP and SIGPIPE, unless ignored. Call it before starting a thread.
void defer_interrupts();

/// Unblocks them: a pending one now ends the process in the usual way.
void deliver_interrupts();

void throw_if_interrupted();

class InterruptWatch {
 public:
  InterruptWatch();

  /// Waits until `descriptor` is readable or closed. Throws Interrupted.
  void wait_for(int descriptor) const;

 private:
  Descriptor signals_;
};

}  // namespace judge
