#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>

namespace judge {

/// Made of a message, or of a pattern and the values that go into it.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
  template <class First, class... Rest>
  Error(fmt::format_string<const First&, const Rest&...> pattern, const First& first,
        const Rest&... rest)
      : runtime_error(fmt::format(pattern, first, rest...)) {}
};

/// The user's fault: bad usage or unreadable input. Exit status 2.
struct InputError : Error {
  using Error::Error;
};

/// The host's or the jury's fault. It never becomes a zero and is never cached. Exit status 3.
struct JudgeError : Error {
  using Error::Error;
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
