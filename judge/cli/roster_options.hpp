#pragma once

#include <optional>
#include <string>

#include "classroom/roster.hpp"
#include "cli/arguments.hpp"

namespace judge {

/// `--roster`, and the options that say how to read it.
struct RosterOptions {
  std::optional<std::string> path;
  std::optional<std::string> own_encoding;
  RosterSettings settings;

  void declare(Arguments& arguments);
  /// None without `--roster`. `encoding` is the class's; empty for UTF-8. Throws InputError.
  std::optional<Roster> open(const std::string& encoding) const;
};

}  // namespace judge
