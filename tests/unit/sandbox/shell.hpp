#pragma once

#include "base/installation.hpp"
#include "sandbox/sandbox.hpp"

namespace judge::test {

/// The level that every host has. tests/containment tries the others.
inline SandboxConfig uncontained() {
  return configure_sandbox(Installation::of_this_program().launcher(), Isolation::none, {});
}

inline Command shell(const std::string& script, Seconds wall = Seconds(120)) {
  return {{"/bin/sh", "-c", script}, {}, Profile::tool, {Seconds(60), wall, mib(256), mib(1)}};
}

}  // namespace judge::test
