
#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "checking/protocols.hpp"

namespace judge::checking {
namespace {

constexpr int testlib_right = 0;
constexpr int exit_points = 7;
constexpr int exit_partial = 50;
/// Wrong answer, wrong format, extra output, early end of output.
constexpr int exits_wrong[] = {1, 2, 4, 8};

constexpr const char* report_name = "report.out";

/// The rest of the first line that starts with `label`.
std::optional<std::string_view> after_label(std::string_view said, std::string_view label) {
  for (const std::string_view line : split_lines(said)) {
    if (line.starts_with(label)) return line.substr(label.size());
  }
  return std::nullopt;
}

bool rejects(const sandbox::RunResult& run, std::string_view said) {
  return std::ranges::any_of(exits_wrong, [&](int status) { return run.exited_with(status); }) &&
         !tells_of_a_crash(said);
}

std::optional<double> points_of(const sandbox::RunResult& run, std::string_view said) {
  if (run.exited_with(exit_points)) {
    const Strings words = split_words(after_label(said, "points ").value_or(""));
    return words.empty() ? std::nullopt : parse_decimal(words[0]);
  }
  // The words tell `_pc(77)` from a shell's "command not found".
  const int points = run.exit_status - exit_partial;
  const bool is_partial = points >= 0 && run.exited_with(run.exit_status) &&
                          after_label(said, fmt::format("partially correct ({})", points));
  return is_partial ? std::optional<double>(points) : std::nullopt;
}

Check award(std::string_view role, double points, const Worth& worth, const std::string& message) {
  if (worth.kind == Worth::Kind::ignored) return {true, message};
  if (worth.kind == Worth::Kind::reported) return {true, message, {.points = points}};
  const bool is_scored = worth.kind == Worth::Kind::scored;
  if (points == 0 && !(is_scored && worth.max_score == 0)) return {false, message};
  if (!is_scored) {
    throw JuryError("the {} gave {} points for a test that only passes or fails", role, points);
  }
  // testlib prints ten decimals, so a third of 100 may come back a little larger.
  constexpr double rounding = 1e-10;
  if (points < 0 || points > worth.max_score + rounding) {
    throw JuryError("the {} gave {} points for a test that is worth {}", role, points,
                    worth.max_score);
  }
  if (points >= worth.max_score - rounding) points = worth.max_score;
  return {true, message, {.points = points}};
}

void add_files(const sandbox::Folder& shelf, const TestData& data, const std::string& output_path,
               sandbox::Command& command) {
  shelf.put("test.in", data.input);
  shelf.put("test.ans", data.answer);
  append(command.arguments, {shelf.path_of("test.in"), output_path, shelf.path_of("test.ans")});
}

}  // namespace

bool tells_of_a_crash(std::string_view said) {
  return after_label(said, "Traceback (most recent call last)") ||
         after_label(said, "Exception in thread ") || after_label(said, "SyntaxError: ");
}

void throw_failure(std::string_view role, const sandbox::Captured& run,
                   const sandbox::RunLimits& limits) {
  if (run.result.starved()) throw JudgeError("the machine is too busy to run the {}", role);
  const std::string message = one_line(run.errors.read(), 1000);
  throw JuryError("the {} failed ({}){}{}", role, sandbox::describe_ending(run.result, limits),
                  message.empty() ? "" : ": ", message);
}

void separate_partial_statuses(Source& source) {
  const Strings endings{".c", ".cpp", ".cc", ".cxx", ".c++"};
  for (SourceFile& file : source.files) {
    if (!contains(endings, lower_case(fs::path(file.name).extension().string()))) continue;
    file.bytes =
        fmt::format("#define PC_BASE_EXIT_CODE {}\n#line 1\n{}", exit_partial, file.text());
  }
}

bool testlib_may_accept(const sandbox::RunResult& run) {
  return run.exited_with(testlib_right) || run.exited_with(exit_points) ||
         run.exit_status >= exit_partial;
}

Check read_testlib_verdict(std::string_view role, const sandbox::Captured& run,
                           const sandbox::RunLimits& limits, const TestCase& test) {
  const std::string said = run.errors.read();
  const std::string message = one_line(said, 1000);
  // An old or altered testlib.h may ignore the base, and then `_pc(0)` exits as if it accepted.
  if (run.result.exit_status < exit_partial && said.starts_with("partially correct (")) {
    throw JuryError("the {} must give partial points with exit status {} + n: {}", role,
                    exit_partial, message);
  }
  if (run.result.exited_with(testlib_right)) return {true, message};
  if (rejects(run.result, said)) {
    return {false, message.empty() ? fmt::format("the {} rejected the output", role) : message};
  }
  if (const auto points = points_of(run.result, said)) {
    return award(role, *points, test.worth, message);
  }
  throw_failure(role, run, limits);
}

Check run_testlib_checker(toolchain::SandboxSlot& slot, const toolchain::Executable& checker,
                          const Limits& limits, const TestCase& test, const TestData& data,
                          const Blob& output) {
  sandbox::Command command = slot.prepare(checker, limits, sandbox::Profile::tool);
  const sandbox::Folder& shelf = slot.sandbox().shelf();
  shelf.put("test.out", output);
  add_files(shelf, data, shelf.path_of("test.out"), command);
  append(command.arguments, test.checker_args);
  return read_testlib_verdict("checker", slot.sandbox().capture(command), command.limits, test);
}

void offer_testlib_files(sandbox::Sandbox& sandbox, const TestData& data,
                         sandbox::Command& command) {
  add_files(sandbox.shelf(), data, sandbox.box().path_of(report_name), command);
}

Blob testlib_report(const sandbox::Sandbox& sandbox) {
  const std::optional<Blob> report = sandbox.box().get(report_name);
  return report ? report->sealed_copy() : Blob::of("");
}

}  // namespace judge::checking
