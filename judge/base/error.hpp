#pragma once

#include <stdexcept>
#include <string>

namespace judge {

/// The user's fault: bad usage or unreadable input. Exit status 2.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The host's or the jury's fault. It never becomes a zero and is never cached. Exit status 3.
struct JudgeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The judge error of a sound host: one of the package's own programs does not build, crashes or
/// breaks its protocol.
struct JuryError : JudgeError {
  using JudgeError::JudgeError;
};

/// The system's words for `errno`.
std::string last_system_error();

/// Throws a JudgeError that reads "cannot `action`: " and the system's words for `errno`.
[[noreturn]] void fail_system(const std::string& action);

}  // namespace judge
