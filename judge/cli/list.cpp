#include <fmt/core.h>

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"

namespace judge::cli {
namespace {

Exit list() {
  for (const std::string& name : package::bundled_problems()) {
    const Problem problem =
        ProblemOptions().open(Installation::of_this_program().problems() / name);
    print(fmt::format("{:<8} {:<20} {:>9}  {}  {}\n", name, one_line(problem.title),
                      counted(problem.tests.size(), "test"), to_string(problem.limits.time),
                      to_string(problem.limits.memory)));
  }
  return Exit::success;
}

}  // namespace

void declare_list(Arguments& arguments) {
  arguments.command(list, "list", "List the bundled problems", {"list"});
}

}  // namespace judge::cli
