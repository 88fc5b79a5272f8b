#pragma once

#include <optional>
#include <string>

#include "cli/arguments.hpp"
#include "roster/roster.hpp"

namespace judge::cli {

/// `--roster`, and the options that say how to read it.
struct RosterOptions {
  std::optional<std::string> path;
  std::optional<std::string> own_encoding;
  roster::Settings settings;

  void declare(Arguments& arguments);
  /// Null without `--roster`. `encoding` is the class's; empty for UTF-8. Throws InputError.
  std::shared_ptr<const roster::Roster> open(const std::string& encoding) const;
};

}  // namespace judge::cli
