#include "sandbox/launcher/proc.hpp"

#include <fcntl.h>

#include <algorithm>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "base/descriptor.hpp"
#include "sandbox/run.hpp"
#include "sandbox/tree.hpp"

namespace judge::sandbox {
namespace {

std::string read_text(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text(8192, '\0');
  text.resize(std::max<ssize_t>(0, read(file.get(), text.data(), text.size())));
  return text;
}

Descriptor open_listing(const std::string& path) {
  return Descriptor(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

std::vector<pid_t> ids_in(const std::string& path) {
  std::vector<pid_t> ids;
  for (const std::string& name : names_in(open_listing(path).get())) {
    if (const pid_t id = std::atoi(name.c_str())) ids.push_back(id);
  }
  return ids;
}

std::string folder_of(pid_t pid) { return "/proc/" + std::to_string(pid); }

std::uint64_t number_after(const std::string& text, std::string_view label) {
  const std::size_t at = text.find(label);
  return at == text.npos ? 0 : std::strtoull(text.c_str() + at + label.size(), nullptr, 10);
}

/// A field of /proc/PID/stat, numbered as in proc(5). The name before them may hold anything.
std::uint64_t stat_field(const std::string& stat, int number) {
  std::size_t at = stat.rfind(')');
  for (int field = 2; field < number && at != stat.npos; ++field) at = stat.find(' ', at + 1);
  return at == stat.npos ? 0 : std::strtoull(stat.c_str() + at, nullptr, 10);
}

Seconds cpu_time(pid_t pid) {
  clockid_t clock = 0;
  timespec own{};
  if (clock_getcpuclockid(pid, &clock) == 0) clock_gettime(clock, &own);
  const std::string stat = read_text(folder_of(pid) + "/stat");
  const auto children = static_cast<double>(stat_field(stat, 16) + stat_field(stat, 17));
  return std::chrono::seconds(own.tv_sec) + std::chrono::nanoseconds(own.tv_nsec) +
         Seconds(children / static_cast<double>(sysconf(_SC_CLK_TCK)));
}

Bytes nameless_files(const std::string& folder, dev_t device) {
  const Descriptor open_files = open_listing(folder + "/fd");
  std::set<ino_t> seen;
  Bytes total;
  for (const std::string& name : names_in(open_files.get())) {
    struct stat file {};
    if (fstatat(open_files.get(), name.c_str(), &file, 0) == 0 && S_ISREG(file.st_mode) &&
        file.st_nlink == 0 && file.st_dev == device && seen.insert(file.st_ino).second) {
      total.count += file.st_size;
    }
  }
  return total;
}

struct LiveThread {
  std::string folder;
  std::string status;
};

/// Once the first thread has exited, only the others show the process's memory and files.
LiveThread live_thread(pid_t pid) {
  std::string folder = folder_of(pid);
  std::string status = read_text(folder + "/status");
  if (number_after(status, "\nVmRSS:") == 0) {
    if (const std::vector<pid_t> threads = ids_in(folder + "/task"); threads.size() > 1) {
      folder += "/task/" + std::to_string(threads[1]);
      status = read_text(folder + "/status");
    }
  }
  return {folder, status};
}

}  // namespace

ProcessSample sample_process(pid_t pid, dev_t box_device) {
  const auto [folder, status] = live_thread(pid);
  return {.cpu = cpu_time(pid),
          .resident = kib(number_after(status, "\nVmRSS:") + number_after(status, "\nVmSwap:")),
          .peak = kib(number_after(status, "\nVmHWM:")),
          .stack = kib(number_after(status, "\nVmStk:")),
          .page_tables = kib(number_after(status, "\nVmPTE:")),
          .nameless_files = nameless_files(folder, box_device),
          .threads = static_cast<long>(number_after(status, "\nThreads:"))};
}

void find_mapped_nameless_files(pid_t pid, const std::string& box, std::size_t most,
                                std::set<ino_t>& inodes) {
  FILE* maps = std::fopen((live_thread(pid).folder + "/maps").c_str(), "re");
  if (maps == nullptr) return;
  const std::string in_box = " " + box + "/";
  // Room for the deepest name that a box may hold.
  char line[PATH_MAX + (max_box_depth + 2) * 4 * NAME_MAX];
  while (inodes.size() <= most && std::fgets(line, sizeof line, maps) != nullptr) {
    const std::string_view text = line;
    unsigned long long inode = 0;
    if (text.ends_with(" (deleted)\n") && text.find(in_box) != text.npos &&
        std::sscanf(line, "%*s %*s %*s %*s %llu", &inode) == 1) {
      inodes.insert(inode);
    }
  }
  std::fclose(maps);
}

Seconds time_queued(pid_t pid) {
  const std::string tasks = folder_of(pid) + "/task/";
  std::uint64_t longest = 0;
  for (const pid_t thread : ids_in(tasks)) {
    const std::string figures = read_text(tasks + std::to_string(thread) + "/schedstat");
    longest = std::max(longest, number_after(figures, " "));
  }
  return std::chrono::nanoseconds(longest);
}

std::vector<pid_t> processes_in_group(pid_t group) {
  std::vector<pid_t> all = ids_in("/proc");
  std::erase_if(all, [&](pid_t pid) { return getpgid(pid) != group; });
  return all;
}

std::vector<pid_t> own_children() {
  const auto self = static_cast<std::uint64_t>(getpid());
  std::vector<pid_t> all = ids_in("/proc");
  std::erase_if(
      all, [&](pid_t pid) { return stat_field(read_text(folder_of(pid) + "/stat"), 4) != self; });
  return all;
}

long count_host_tasks() { return static_cast<long>(number_after(read_text("/proc/loadavg"), "/")); }

void volunteer_for_oom_killer() {
  const Descriptor score(open("/proc/self/oom_score_adj", O_WRONLY | O_CLOEXEC));
  [[maybe_unused]] const ssize_t written = write(score.get(), "1000", 4);
}

}  // namespace judge::sandbox
