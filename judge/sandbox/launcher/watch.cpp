#include "sandbox/launcher/watch.hpp"

#include <poll.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "sandbox/launcher/proc.hpp"
#include "sandbox/tree.hpp"

namespace judge::sandbox {
namespace {

using Clock = std::chrono::steady_clock;

// A program touches a few MiB in this time at most. Finding a tool's processes costs more.
constexpr int process_poll_ms = 5;
constexpr int group_poll_ms = 20;
// Listing a process's mappings holds up its own calls to mmap, so it is done less often.
constexpr int samples_per_mapping_check = 10;
constexpr std::size_t max_mapped_nameless_files = 16;
constexpr Seconds shortest_pause{0.5};
// A sample may miss the last threads that a run started.
constexpr long spare_tasks = 8;

std::optional<Bytes> size_of_tree(int folder) {
  Bytes total;
  const bool whole = walk_tree(folder, [&](const std::string&, const struct stat& status) {
    if (S_ISREG(status.st_mode)) total.count += status.st_size;
  });
  return whole ? std::optional(total) : std::nullopt;
}

Bytes size_of_stream(const Descriptor& stream) {
  struct stat status {};
  fstat(stream.get(), &status);
  return {S_ISREG(status.st_mode) ? static_cast<std::uint64_t>(status.st_size) : 0};
}

Seconds seconds_of(timeval time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

/// A process that has ended counts against every limit on tasks until it is reaped.
bool has_room_for_tasks(long count) {
  alignas(16) char stack[1 << 12];
  long started = 0;
  while (started < count && clone([](void*) { return 0; }, stack + sizeof stack,
                                  CLONE_VM | CLONE_VFORK | SIGCHLD, nullptr) > 0) {
    ++started;
  }
  for (long i = 0; i < started; ++i) wait(nullptr);
  return started == count;
}

}  // namespace

Watch::Watch(const Message& request, const Workspace& workspace, Isolation level, Crowd crowd)
    : request_(request), crowd_(crowd), box_(workspace.box.get()), box_path_(workspace.box_path) {
  const auto run = request.header_as<StartHeader>();
  limits_ = run.limits;
  single_process_ = run.profile == Profile::submission && level != Isolation::none;
  struct stat status {};
  fstat(box_, &status);
  box_device_ = status.st_dev;
  box_at_start_ = size_of_tree(box_).value_or(Bytes());
}

std::optional<RunResult> Watch::follow(const Started& run, int socket) {
  pollfd watched[] = {{run.pidfd.get(), POLLIN, 0}, {socket, POLLIN, 0}};
  bool harness_gone = false;
  last_awake_ = lap_start_ = run.at;
  crowd_.start_lap();
  while (result_.breach == Breach::none && !result_.stopped) {
    poll(watched, 2, single_process_ ? process_poll_ms : group_poll_ms);
    if (watched[0].revents != 0) break;
    if (watched[1].revents == 0) {
      sample(run);
      continue;
    }
    const std::optional<Message> order = receive_message(socket);
    harness_gone = !order;
    result_.stopped = harness_gone || order->kind != MessageKind::lap;
    if (!result_.stopped) end_lap(run, socket, order->header_as<RunLimits>());
  }
  result_.ended_at = Clock::now();
  result_.usage.wall = result_.ended_at - lap_start_;
  note_pause(result_.ended_at);
  if (!single_process_) {
    // An interactor that waits for a core keeps the other side waiting too.
    result_.usage.queued = std::max(result_.usage.queued, time_queued(run.pid));
  }
  end_all(run.pid);
  if (harness_gone) return std::nullopt;

  // A peak over the limit explains whatever else happened, so it comes first.
  if (result_.usage.memory > limits_.memory) result_.breach = Breach::memory;
  measure_output({});
  note(Breach::output, result_.signal == SIGXFSZ);
  note(Breach::cpu, result_.usage.cpu > limits_.cpu_when(result_.usage.crowded));
  if (result_.breach == Breach::none) require_room();
  const bool failed_by_itself =
      result_.breach == Breach::none && !result_.stopped && !result_.exited_with(0);
  if (single_process_ && failed_by_itself && !has_room_for_tasks(most_threads_ + spare_tasks)) {
    throw JudgeError("the machine is short of processes, so the program may have lacked a thread");
  }
  return result_;
}

void Watch::end_lap(const Started& run, int socket, const RunLimits& next) {
  sample(run);
  if (result_.breach != Breach::none) return;
  Usage& usage = result_.usage;
  usage.wall = last_awake_ - lap_start_;
  send_message(socket, MessageKind::lap, bytes_of(result_));
  cpu_of_past_laps_ += usage.cpu;
  lap_start_ = last_awake_;
  usage = {.memory = usage.memory, .stack = usage.stack};
  crowd_.start_lap();
  limits_.cpu = next.cpu;
  limits_.cpu_if_crowded = next.cpu_if_crowded;
  limits_.wall = next.wall;
}

void Watch::note(Breach breach, bool happened) {
  if (happened && result_.breach == Breach::none) result_.breach = breach;
}

void Watch::note_cpu(Seconds total) {
  Usage& usage = result_.usage;
  const Seconds before = std::exchange(usage.cpu, std::max(usage.cpu, total - cpu_of_past_laps_));
  crowd_.add(usage.cpu - before, usage.memory);
}

void Watch::note_pause(Clock::time_point now) {
  Usage& usage = result_.usage;
  if (now - last_awake_ > shortest_pause) usage.paused += now - last_awake_;
  usage.queued = std::max(usage.queued, usage.paused);
  last_awake_ = now;
}

void Watch::sample(const Started& run) {
  const std::vector<pid_t> members =
      single_process_ ? std::vector{run.pid} : processes_in_group(run.pid);
  Usage& usage = result_.usage;
  ProcessSample total;
  for (const pid_t pid : members) {
    const ProcessSample one = sample_process(pid, box_device_);
    total.cpu += one.cpu;
    total.resident = total.resident + one.resident;
    total.page_tables = total.page_tables + one.page_tables;
    total.nameless_files = total.nameless_files + one.nameless_files;
    total.threads += one.threads;
    usage.memory = std::max({usage.memory, one.peak, total.resident});
    usage.stack = std::max(usage.stack, one.stack);
  }
  note_cpu(total.cpu);
  // Threads make its CPU time the longer, and a wait for a core its wall time.
  usage.crowded = crowd_.share_of(std::min<Seconds>(usage.cpu, Clock::now() - lap_start_));
  most_threads_ = std::max(most_threads_, total.threads);

  note(Breach::memory, std::max(usage.memory, total.page_tables) > limits_.memory);
  measure_output(total.nameless_files);
  if (++samples_ % samples_per_mapping_check == 0) look_for_mapped_files(members);
  note(Breach::tasks, total.threads > max_tasks);
  note(Breach::cpu, usage.cpu > limits_.cpu_when(usage.crowded));
  note_pause(Clock::now());
  note(Breach::wall, last_awake_ - lap_start_ > limits_.wall);
  if (result_.breach != Breach::wall) return;
  for (const pid_t pid : members) usage.queued = std::max(usage.queued, time_queued(pid));
}

void Watch::measure_output(Bytes nameless_files) {
  const std::optional<Bytes> box = size_of_tree(box_);
  note(Breach::files, !box);
  const Bytes streams =
      size_of_stream(request_.descriptors[1]) + size_of_stream(request_.descriptors[2]);
  note(Breach::output,
       streams > limits_.output ||
           streams + box.value_or(Bytes()) + nameless_files > limits_.output + box_at_start_);
}

void Watch::look_for_mapped_files(const std::vector<pid_t>& members) {
  // Each may be as large as the output limit, and a mapping alone keeps it on the disk.
  std::set<ino_t> inodes;
  for (const pid_t pid : members) {
    find_mapped_nameless_files(pid, box_path_, max_mapped_nameless_files, inodes);
  }
  note(Breach::output, inodes.size() > max_mapped_nameless_files);
}

void Watch::end_all(pid_t leader) {
  // The leader is not yet reaped, so neither number can have passed to another process.
  kill(-leader, SIGKILL);
  kill(leader, SIGKILL);
  Seconds cpu{};
  for (int options = 0;;) {
    int status = 0;
    rusage used{};
    const pid_t ended = wait4(-1, &status, options | __WALL, &used);
    if (ended < 0) break;
    options = ended == 0 ? 0 : WNOHANG;
    if (ended == 0) {
      // Either they are still dying, or they are uncontained and have left the group.
      for (const pid_t child : own_children()) kill(child, SIGKILL);
      continue;
    }
    cpu += seconds_of(used.ru_utime) + seconds_of(used.ru_stime);
    result_.usage.memory = std::max(result_.usage.memory, kib(used.ru_maxrss));
    if (ended != leader) continue;
    result_.exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    result_.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  }
  note_cpu(cpu);
}

void Watch::require_room() const {
  // A write may have failed, and then the run's ending and output are not its own doing.
  struct statvfs disk {};
  if (fstatvfs(box_, &disk) != 0 || disk.f_blocks == 0) return;
  if (disk.f_bavail * disk.f_frsize < mib(1).count || (disk.f_files > 0 && disk.f_favail == 0)) {
    throw JudgeError("the disk that holds temporary files is full");
  }
}

}  // namespace judge::sandbox
