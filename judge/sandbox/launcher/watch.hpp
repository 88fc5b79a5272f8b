#pragma once

#include <chrono>
#include <optional>

#include "sandbox/launcher/crowd.hpp"
#include "sandbox/launcher/spawn.hpp"
#include "sandbox/launcher/workspace.hpp"
#include "sandbox/protocol.hpp"

namespace judge::sandbox {

/// Holds one run to its limits and measures it. Create it before the run starts, so that what
/// the box already holds does not count as output.
class Watch {
 public:
  Watch(const Message& request, const Workspace& workspace, Isolation level, Crowd crowd);

  /// Returns when no process of the run is left; with nothing if the harness has gone.
  std::optional<RunResult> follow(const Started& run, int socket);

 private:
  void sample(const Started& run);
  void end_lap(const Started& run, int socket, const RunLimits& next);
  void measure_output(Bytes nameless_files);
  void look_for_mapped_files(const std::vector<pid_t>& members);
  void end_all(pid_t leader);
  void require_room() const;
  void note_cpu(Seconds total);
  void note_pause(std::chrono::steady_clock::time_point now);
  void note(Breach breach, bool happened);

  const Message& request_;
  Crowd crowd_;
  RunLimits limits_;
  bool single_process_;
  int box_;
  const std::string& box_path_;
  dev_t box_device_ = 0;
  Bytes box_at_start_;
  long samples_ = 0;
  long most_threads_ = 0;
  std::chrono::steady_clock::time_point last_awake_;
  std::chrono::steady_clock::time_point lap_start_;
  Seconds cpu_of_past_laps_{};
  RunResult result_;
};

}  // namespace judge::sandbox
