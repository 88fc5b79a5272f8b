#include <fmt/core.h>

#include <algorithm>

#include "cli/commands.hpp"

namespace judge::cli {
namespace {

constexpr std::string_view man_opening = R"(.SH NAME
judge \- compile, run and score programs against problem packages
.SH SYNOPSIS
.B judge
.I COMMAND
.RI [ ARGUMENT .\|.\|.]
.SH DESCRIPTION
.B judge
builds each program, runs it on a problem's tests in a sandbox, checks its output, and says why
each lost point was lost.
It grades one source or a whole class, and helps to write and check the tests.
.PP
A
.I PROBLEM
is the name of a bundled problem, or the path of a package.
Results go to standard output, and progress and warnings to standard error.
.SH COMMANDS
)";

constexpr std::string_view man_closing = R"(.SH EXIT STATUS
.TP
.B 0
Success.
.TP
.B 1
A negative finding, such as a submission that is not accepted.
.TP
.B 2
Bad usage, or input that cannot be read.
.TP
.B 3
A judge error: the host or the problem's own programs are at fault.
.SH ENVIRONMENT
.TP
.B XDG_CACHE_HOME
Builds are kept in its folder
.IR judge ,
by default
.IR \(ti/.cache/judge .
It is safe to delete between calls.
.TP
.B NO_COLOR
Turns colour off.
.SH SEE ALSO
The full manual is in
.I share/doc/judge/docs
under the prefix that
.B judge
is installed in.
Teachers start with
.IR grading.md .
)";

constexpr std::string_view completion_script =
    R"(# Completion for judge(1), written by `judge --bash-completion`.
_judge() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} words=
  if ((COMP_CWORD == 1)); then
    words="{} --help --version"
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  else
    case "${{COMP_WORDS[1]}} $before" in
{}    esac
  fi
  # Where no word fits, bash offers file names.
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
  if [[ $before == "${{COMP_WORDS[1]}}" && $word != -* && ${{#COMPREPLY[@]}} -gt 0 ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${{#COMPREPLY[@]}}" COMPREPLY < <(compgen -f -- "$word")
  fi
}}
complete -o default -F _judge judge
)";

bool is_option(const ParameterHelp& parameter) { return parameter.name.starts_with('-'); }

/// One line that roff prints as it is, and that can be pasted into a shell.
std::string roff_text(std::string_view text) {
  std::string line = "\\&";
  for (const char letter : text) {
    line += letter == '\\'   ? "\\e"
            : letter == '-'  ? "\\-"
            : letter == '\'' ? "\\(aq"
            : letter == '`'  ? "\\(ga"
                             : std::string(1, letter);
  }
  return line;
}

std::string roff_usage(const ParameterHelp& parameter) {
  std::string text =
      fmt::format("\\f{}{}\\fR", is_option(parameter) ? 'B' : 'I', roff_text(parameter.name));
  if (!parameter.value.empty()) text += fmt::format(" \\fI{}\\fR", roff_text(parameter.value));
  return text + (parameter.repeats ? "..." : "");
}

std::string man_section(const CommandHelp& command) {
  std::string usage, entries;
  for (const ParameterHelp& parameter : command.parameters) {
    if (parameter.is_required) {
      usage += fmt::format(" {}", roff_usage(parameter));
    } else if (!is_option(parameter)) {
      usage += fmt::format(" [{}]", roff_usage(parameter));
    }
    entries += fmt::format(".TP\n{}\n{}\n", roff_usage(parameter), roff_text(parameter.help));
  }
  if (std::ranges::any_of(command.parameters, is_option)) usage += " [\\fIOPTION\\fR...]";
  std::string examples;
  for (const std::string& example : command.examples) {
    examples += fmt::format("judge {}\n", roff_text(example));
  }
  return fmt::format(".SS {0}\n\\fBjudge {0}\\fR{1}\n.PP\n{2}.\n.PP\n.RS\n.EX\n{3}.EE\n.RE\n{4}",
                     command.name, usage, roff_text(command.summary), examples, entries);
}

}  // namespace

std::string man_page(const std::vector<CommandHelp>& commands, std::string_view version) {
  std::string page = fmt::format(".TH JUDGE 1 \"\" \"judge {}\" \"User Commands\"\n.nh\n.ad l\n{}",
                                 version, man_opening);
  for (const CommandHelp& command : commands) page += man_section(command);
  return page.append(man_closing);
}

std::string bash_completion(const std::vector<CommandHelp>& commands, const Strings& problems) {
  Strings names;
  names.reserve(commands.size());
  std::string option_cases, value_cases;
  const auto offer = [](std::string& cases, const std::string& pattern, const Strings& words) {
    cases += fmt::format("      \"{}\") words=\"{}\" ;;\n", pattern, join(words, " "));
  };
  for (const CommandHelp& command : commands) {
    names.push_back(command.name);
    Strings options = {"--help"};
    for (const ParameterHelp& parameter : command.parameters) {
      if (is_option(parameter)) options.push_back(parameter.name);
      if (parameter.choices.empty()) continue;
      offer(value_cases, fmt::format("{} {}", command.name, parameter.name), parameter.choices);
    }
    offer(option_cases, command.name, options);
    const auto first = std::ranges::find_if_not(command.parameters, is_option);
    if (first != command.parameters.end() && contains(first->name, "PROBLEM")) {
      offer(value_cases, fmt::format("{0} {0}", command.name), problems);
    }
  }
  return fmt::format(completion_script, join(names, " "), option_cases, value_cases);
}

}  // namespace judge::cli
