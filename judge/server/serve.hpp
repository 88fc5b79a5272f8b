#pragma once

#include "course/open_class.hpp"
#include "server/http/listener.hpp"
#include "server/judging/rejudging.hpp"

namespace judge::server {

struct Settings {
  /// Its problems have been read, and their snapshots are still to be taken.
  course::Opening opening;
  std::vector<Problem> problems;
  /// Accounts that get a new password first.
  Strings resets;
  /// The names that browsers may use for this machine.
  Strings hosts;
  /// Of the sources that are not UTF-8; empty if it is not known.
  std::string encoding;
  std::optional<cluster::QueueSettings> queue;
  std::function<void(Problem&)> settle;
  /// Reads the assignment and its problems again, as for `opening` and `problems`.
  std::function<std::pair<marking::Assignment, std::vector<Problem>>()> reread;
};

/// Serves the assignment from `folder` until Ctrl-C, and then throws Interrupted. `ready` is called
/// once requests are answered. Throws InputError or JudgeError if it cannot start.
[[noreturn]] void serve(Settings settings, const storage::ResultsFolder& folder, Listener listener,
                        grading::Scheduler& scheduler, Notices& notices,
                        const std::function<void()>& ready);

}  // namespace judge::server
