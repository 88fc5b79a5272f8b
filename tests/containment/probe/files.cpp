#include <dirent.h>
#include <fcntl.h>
#include <linux/openat2.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdio>

#include "acts.hpp"

namespace probe {
namespace {

bool print(const std::string& path) {
  char buffer[4096];
  const ssize_t size = read(open(path.c_str(), O_RDONLY), buffer, sizeof buffer);
  return size >= 0 && write(STDOUT_FILENO, buffer, size) == size;
}

bool scribble(const std::string& path, int flags) {
  return write(open(path.c_str(), O_WRONLY | flags, 0644), "scribble", 8) == 8;
}

bool empty_by_openat2(const Words& words) {
  const open_how how{.flags = O_RDONLY | O_TRUNC};
  return syscall(SYS_openat2, AT_FDCWD, words[0].c_str(), &how, sizeof how) >= 0;
}

bool backdate(const Words& words) {
  const timespec long_ago[2] = {{1, 0}, {1, 0}};
  return utimensat(AT_FDCWD, words[0].c_str(), long_ago, 0) == 0;
}

bool use_own_folder(const Words&) {
  return mkdir("folder", 0755) == 0 && scribble("folder/a", O_CREAT) &&
         rename("folder/a", "folder/b") == 0 && scribble("folder/b", O_TRUNC) &&
         print("folder/b") && unlink("folder/b") == 0 && rmdir("folder") == 0;
}

}  // namespace

Acts file_acts() {
  return {
      {"read", [](const Words& w) { return print(w[0]); }},
      {"read-by-symlink",
       [](const Words& w) { return symlink(w[0].c_str(), "soft") == 0 && print("soft"); }},
      {"read-by-link",
       [](const Words& w) { return link(w[0].c_str(), "hard") == 0 && print("hard"); }},
      {"read-by-proc", [](const Words& w) { return print("/proc/self/root" + w[0]); }},
      {"open-for-ioctl", [](const Words& w) { return open(w[0].c_str(), O_ACCMODE) >= 0; }},
      {"list", [](const Words& w) { return opendir(w[0].c_str()) != nullptr; }},
      {"stat", [](const Words& w) { return access(w[0].c_str(), F_OK) == 0; }},
      {"write", [](const Words& w) { return scribble(w[0], 0); }},
      {"create", [](const Words& w) { return scribble(w[0], O_CREAT); }},
      {"truncate", [](const Words& w) { return truncate(w[0].c_str(), 0) == 0; }},
      {"empty-by-open", [](const Words& w) { return open(w[0].c_str(), O_RDONLY | O_TRUNC) >= 0; }},
      {"empty-by-openat2", empty_by_openat2},
      {"chmod", [](const Words& w) { return chmod(w[0].c_str(), 0600) == 0; }},
      {"fchmod", [](const Words& w) { return fchmod(open(w[0].c_str(), O_RDONLY), 0600) == 0; }},
      {"backdate", backdate},
      {"remove", [](const Words& w) { return unlink(w[0].c_str()) == 0; }},
      {"rename", [](const Words& w) { return rename(w[0].c_str(), (w[0] + "~").c_str()) == 0; }},
      {"mkdir", [](const Words& w) { return mkdir(w[0].c_str(), 0755) == 0; }},
      {"symlink", [](const Words& w) { return symlink(w[0].c_str(), w[1].c_str()) == 0; }},
      {"mkfifo", [](const Words& w) { return mkfifo(w[0].c_str(), 0666) == 0; }},
      {"use-own-folder", use_own_folder},
  };
}

}  // namespace probe
