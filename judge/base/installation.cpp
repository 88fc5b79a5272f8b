#include "base/installation.hpp"

#include <pwd.h>

#include <cstdlib>

#include "base/error.hpp"

namespace judge {
namespace {

fs::path user_folder(const char* variable, const char* below_home) {
  // The XDG specification has a relative path ignored.
  const char* chosen = std::getenv(variable);
  if (chosen != nullptr && *chosen == '/') return fs::path(chosen) / "judge";
  const char* home = std::getenv("HOME");
  if (home == nullptr || *home != '/') {
    const passwd* user = getpwuid(getuid());
    if (user == nullptr) throw JudgeError(std::string("set HOME or ") + variable);
    home = user->pw_dir;
  }
  return fs::path(home) / below_home / "judge";
}

}  // namespace

Installation Installation::of_this_program() {
  return {fs::read_symlink("/proc/self/exe").parent_path().parent_path()};
}

fs::path cache_folder() { return user_folder("XDG_CACHE_HOME", ".cache"); }
fs::path config_folder() { return user_folder("XDG_CONFIG_HOME", ".config"); }

}  // namespace judge
