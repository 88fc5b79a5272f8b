#pragma once

#include "base/error.hpp"

namespace judge::server {

/// Somebody asked for what the rules do not allow. `what()` is a sentence for them.
struct RuleError : InputError {
  enum class Kind { wrong_password, forbidden, unknown, outdated, too_large, too_many };

  RuleError(Kind broken, const std::string& reason) : InputError(reason), kind(broken) {}
  Kind kind;
};

}  // namespace judge::server
