#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"

namespace judge::cli {

// Each has a file of its own.
Subcommand run_command();
Subcommand grade_command();
Subcommand decide_command();
Subcommand replay_command();
Subcommand similar_command();
Subcommand stress_command();
Subcommand check_command();
Subcommand solve_command();
Subcommand generate_command();
Subcommand verify_command();
Subcommand harden_command();
Subcommand list_command();
Subcommand doctor_command();
Subcommand new_command();
Subcommand serve_command();
Subcommand worker_command();
Subcommand export_command();

// The man page and the shell's completion, both written from the table of commands.

struct CommandHelp : Subcommand {
  std::vector<ParameterHelp> parameters;
};

/// judge(1), in roff.
std::string man_page(const std::vector<CommandHelp>& commands, std::string_view version);

/// A script for bash to source. `problems` are the bundled ones' names.
std::string bash_completion(const std::vector<CommandHelp>& commands, const Strings& problems);

}  // namespace judge::cli
