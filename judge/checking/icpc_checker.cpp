#include "checking/icpc_checker.hpp"

#include <fmt/core.h>

#include "base/error.hpp"

namespace judge {
namespace {

constexpr int exit_right = 42;
constexpr int exit_wrong = 43;

std::optional<std::string> feedback_file(const Folder& box, const std::string& name) {
  const std::optional<Blob> file = box.get("feedback/" + name);
  return file ? std::optional(file->head(kib(4))) : std::nullopt;
}

std::string message_of(const Folder& box) {
  for (const char* name : {"judgemessage.txt", "teammessage.txt"}) {
    std::string message = one_line(feedback_file(box, name).value_or(""), 1000);
    if (!message.empty()) return message;
  }
  return "";
}

}  // namespace

void offer_icpc_files(Sandbox& sandbox, const TestData& data, const Strings& args,
                      Command& command) {
  const Folder& box = sandbox.box();
  const Folder& shelf = sandbox.shelf();
  shelf.put("test.in", data.input);
  shelf.put("test.ans", data.answer);
  box.make_folder("feedback");
  command.arguments.insert(
      command.arguments.end(),
      {shelf.path_of("test.in"), shelf.path_of("test.ans"), box.path_of("feedback/")});
  command.arguments.insert(command.arguments.end(), args.begin(), args.end());
}

Check run_icpc_checker(Stage& stage, const Executable& checker, const Limits& limits,
                       const Strings& args, const TestData& data, const Blob& output) {
  Command command = stage.prepare(checker, limits, Profile::tool);
  offer_icpc_files(stage.sandbox(), data, args, command);
  const Folder& box = stage.sandbox().box();
  const Captured run = stage.sandbox().capture(command, output);
  Check check{run.result.exited_with(exit_right), message_of(box)};
  if (check.message.empty() && !check.accepted) check.message = one_line(run.errors.head(kib(4)));
  if (!check.accepted && !run.result.exited_with(exit_wrong)) {
    if (run.result.starved()) throw JudgeError("the machine is too busy to run the checker");
    throw JuryError(fmt::format(
        "the checker failed ({}{}){}{}", describe_ending(run.result, command.limits),
        run.result.exited_with(0) ? "; it must exit with 42 to accept or 43 to reject" : "",
        check.message.empty() ? "" : ": ", check.message));
  }
  if (check.message.empty() && !check.accepted) check.message = "the checker rejected the output";
  check.scores = {feedback_file(box, "score.txt"), feedback_file(box, "score_multiplier.txt")};
  return check;
}

}  // namespace judge
