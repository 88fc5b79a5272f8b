
#include <fmt/core.h>

#include "base/error.hpp"
#include "checking/protocols.hpp"

namespace judge::checking {
namespace {

constexpr int exit_right = 42;
constexpr int exit_wrong = 43;

std::optional<std::string> feedback_file(const sandbox::Folder& box, const std::string& name) {
  const std::optional<Blob> file = box.get("feedback/" + name);
  return file ? std::optional(file->text(kib(4))) : std::nullopt;
}

std::string message_of(const sandbox::Folder& box) {
  for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
    std::string message = one_line(feedback_file(box, name).value_or(""), 1000);
    if (!message.empty()) return message;
  }
  return "";
}

std::optional<TestData> next_pass_of(const sandbox::Folder& box, const TestData& data) {
  constexpr const char* input_name = "feedback/nextpass.in";
  const std::optional<Blob> input = box.get(input_name);
  if (!input) return std::nullopt;
  TestData next{input->sealed_copy(), data.answer};
  for (const std::string& name : box.files()) {
    if (name == input_name || !name.starts_with("feedback/")) continue;
    if (const std::optional<Blob> file = box.get(name)) next.feedback[name] = file->sealed_copy();
  }
  return next;
}

}  // namespace

void offer_icpc_files(sandbox::Sandbox& sandbox, const TestData& data, const Strings& args,
                      sandbox::Command& command) {
  const sandbox::Folder& box = sandbox.box();
  const sandbox::Folder& shelf = sandbox.shelf();
  shelf.put("test.in", data.input);
  shelf.put("test.ans", data.answer);
  box.make_folder("feedback");
  for (const auto& [name, bytes] : data.feedback) box.put(name, bytes);
  append(command.arguments,
         {shelf.path_of("test.in"), shelf.path_of("test.ans"), box.path_of("feedback/")});
  append(command.arguments, args);
}

bool icpc_accepts(const sandbox::RunResult& run) { return run.exited_with(exit_right); }

Check read_icpc_verdict(std::string_view role, const sandbox::Captured& run,
                        const sandbox::RunLimits& limits, const sandbox::Folder& box,
                        const TestData& data) {
  Check check{icpc_accepts(run.result), message_of(box)};
  if (check.message.empty() && !check.accepted) check.message = one_line(run.errors.head(kib(4)));
  if (!check.accepted && !run.result.exited_with(exit_wrong)) {
    if (run.result.starved()) throw JudgeError("the machine is too busy to run the {}", role);
    throw JuryError(
        "the {} failed ({}{}){}{}", role, sandbox::describe_ending(run.result, limits),
        run.result.exited_with(0) ? "; it must exit with 42 to accept or 43 to reject" : "",
        check.message.empty() ? "" : ": ", check.message);
  }
  if (check.message.empty() && !check.accepted) {
    check.message = fmt::format("the {} rejected the output", role);
  }
  check.scores = {feedback_file(box, "score.txt"), feedback_file(box, "score_multiplier.txt")};
  check.team_message = one_line(feedback_file(box, "teammessage.txt").value_or(""), 1000);
  check.next_pass = next_pass_of(box, data);
  if (check.next_pass && !check.accepted) {
    throw JuryError("the {} wrote nextpass.in for an output that it rejected", role);
  }
  return check;
}

Check run_icpc_checker(toolchain::SandboxSlot& slot, const toolchain::Executable& checker,
                       const Limits& limits, const Strings& args, const TestData& data,
                       const Blob& output) {
  sandbox::Command command = slot.prepare(checker, limits, sandbox::Profile::tool);
  offer_icpc_files(slot.sandbox(), data, args, command);
  const sandbox::Captured run = slot.sandbox().capture(command, output);
  return read_icpc_verdict("checker", run, command.limits, slot.sandbox().box(), data);
}

}  // namespace judge::checking
