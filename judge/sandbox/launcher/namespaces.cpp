#include "sandbox/launcher/namespaces.hpp"

#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <climits>
#include <cstdint>

#include "base/error.hpp"
#include "sandbox/launcher/identity.hpp"
#include "sandbox/launcher/landlock.hpp"

namespace judge::sandbox {
namespace {

// The new root is put together on top of /proc, which every host has and no bind comes from.
constexpr const char* building_site = "/proc";

void write_map(pid_t child, const char* name, const std::string& text) {
  const std::string path = "/proc/" + std::to_string(child) + "/" + name;
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CLOEXEC));
  if (!file || write(file.get(), text.data(), text.size()) < 0) {
    fail_system("map ids into a user namespace");
  }
}

std::string same_id(unsigned id) { return std::to_string(id) + " " + std::to_string(id) + " 1\n"; }

void map_ids(pid_t child) {
  const bool root = geteuid() == 0;
  if (!root) write_map(child, "setgroups", "deny");
  const std::string nobody = same_id(unprivileged_id);
  write_map(child, "uid_map", same_id(geteuid()) + (root ? nobody : ""));
  write_map(child, "gid_map",
            same_id(getegid()) + (root && getegid() != unprivileged_id ? nobody : ""));
}

void become_init(int socket) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) fail_system("create a pipe");
  const Descriptor mapped(ends[0]);
  Descriptor announce(ends[1]);
  constexpr long flags = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_NEWIPC |
                         CLONE_NEWUTS | SIGCHLD;
  const auto child = static_cast<pid_t>(syscall(SYS_clone, flags, 0, 0, 0, 0));
  if (child < 0) fail_system("create a user namespace");
  char byte = 0;
  if (child == 0) {
    announce = Descriptor();
    if (read(mapped.get(), &byte, 1) != 1) _exit(1);
    return;
  }
  try {
    map_ids(child);
    if (write(announce.get(), &byte, 1) != 1) fail_system("write to a pipe");
  } catch (const JudgeError&) {
    announce = Descriptor();
    waitpid(child, nullptr, 0);
    throw;
  }
  close(socket);
  waitpid(child, nullptr, 0);
  _exit(0);
}

void mount_new(const char* type, const std::string& target, unsigned long flags,
               const std::string& options) {
  if (mount(type, target.c_str(), type, MS_NOSUID | MS_NODEV | flags, options.c_str()) != 0) {
    fail_system(std::string("mount a ") + type + " in a user namespace");
  }
}

void make_read_only(const std::string& target, bool with_submounts) {
  // struct mount_attr and its flags: <linux/mount.h> clashes with some versions of <sys/mount.h>.
  constexpr std::uint64_t read_only = 1, no_suid = 2;
  const std::uint64_t attributes[4] = {read_only | no_suid};
  if (syscall(SYS_mount_setattr, AT_FDCWD, target.c_str(), with_submounts ? AT_RECURSIVE : 0,
              attributes, sizeof attributes) != 0) {
    fail_system("make '" + target + "' read-only");
  }
}

/// Creates the folders on the way to `path` in the new root, and returns its relative name there.
std::string make_way(const std::string& path) {
  for (std::size_t end = 0; (end = path.find('/', end + 1)) != path.npos;) {
    mkdir(path.substr(1, end - 1).c_str(), 0755);
  }
  return path.substr(1);
}

void make_link(const std::string& path, const std::string& target) {
  if (symlink(target.c_str(), make_way(path).c_str()) != 0) fail_system("link '" + path + "'");
}

void bind_read_only(const std::string& source, const std::string& target) {
  if (mount(source.c_str(), target.c_str(), nullptr, MS_BIND | MS_REC, nullptr) != 0) {
    fail_system("bind '" + source + "'");
  }
  make_read_only(target, true);
}

void expose(const std::string& path) {
  struct stat status {};
  if (lstat(path.c_str(), &status) != 0) return;
  if (S_ISLNK(status.st_mode)) {
    std::string target(PATH_MAX, '\0');
    target.resize(std::max<ssize_t>(0, readlink(path.c_str(), target.data(), target.size())));
    return make_link(path, target);
  }
  const std::string target = make_way(path);
  S_ISDIR(status.st_mode) ? mkdir(target.c_str(), 0755) : mknod(target.c_str(), S_IFREG | 0644, 0);
  bind_read_only(path, target);
}

/// Mounts a memory file system that belongs to the runs' user, and opens it.
Descriptor mount_scratch(const std::string& path, const std::string& size) {
  const std::string target = make_way(path);
  mkdir(target.c_str(), 0755);
  const std::string id = std::to_string(unprivileged_id);
  mount_new("tmpfs", target, 0,
            "mode=755," + size + (geteuid() == 0 ? ",uid=" + id + ",gid=" + id : ""));
  return open_folder(target);
}

}  // namespace

Workspace enter_namespaces(int socket, const std::vector<std::string>& readable) {
  become_init(socket);
  if (mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) != 0) {
    fail_system("mount in a user namespace");
  }
  mount_new("tmpfs", building_site, 0, "mode=755,size=4m");
  if (chdir(building_site) != 0) fail_system("enter the private root");

  for (const std::string& path : readable) expose(path);
  for (const char* device : devices) expose(device);
  make_link("/dev/fd", "/proc/self/fd");
  make_link("/dev/stdin", "/proc/self/fd/0");
  make_link("/dev/stdout", "/proc/self/fd/1");
  make_link("/dev/stderr", "/proc/self/fd/2");
  mkdir("proc", 0755);
  // Read-only, as clear_refs resets the peak memory. No hidepid: it would hide from the launcher
  // a run that executes a file which it may not read.
  mount_new("proc", "proc", MS_NOEXEC | MS_RDONLY, "subset=pid");

  // The sizes are backstops. The launcher measures the box and stops a run at its own limit.
  Workspace workspace{"/judge/shelf", "/judge/box"};
  workspace.box = mount_scratch(workspace.box_path, "size=6g,nr_inodes=65536");
  workspace.shelf = mount_scratch(workspace.shelf_path, "size=6g");
  // Runs get a read-only mount on top; the descriptor keeps the writable one beneath.
  bind_read_only(workspace.shelf_path.substr(1), workspace.shelf_path.substr(1));

  if (syscall(SYS_pivot_root, ".", ".") != 0 || umount2(".", MNT_DETACH) != 0 || chdir("/") != 0) {
    fail_system("switch to the private root");
  }
  make_read_only("/", false);
  if (sethostname("judge", 5) != 0) fail_system("set the host name");
  return workspace;
}

}  // namespace judge::sandbox
