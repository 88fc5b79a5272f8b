#include "base/error.hpp"

#include <cerrno>
#include <system_error>

namespace judge {

std::string last_system_error() { return std::generic_category().message(errno); }

void fail_system(const std::string& action) {
  const std::string reason = last_system_error();
  throw JudgeError("cannot " + action + ": " + reason);
}

}  // namespace judge
