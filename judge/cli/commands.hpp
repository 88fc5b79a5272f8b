#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"

namespace judge::cli {

// Each has a file of its own.
Declaration declare_run, declare_grade, declare_decide, declare_replay, declare_similar,
    declare_serve, declare_worker, declare_stress, declare_check, declare_solve, declare_new,
    declare_generate, declare_verify, declare_harden, declare_export, declare_list, declare_doctor;

// The man page and the shell's completion, both written from the table of commands.

/// judge(1), in roff.
std::string man_page(const std::vector<CommandHelp>& commands, std::string_view version);

/// A script for bash to source. `problems` are the bundled ones' names.
std::string bash_completion(const std::vector<CommandHelp>& commands, const Strings& problems);

}  // namespace judge::cli
