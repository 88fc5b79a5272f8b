#include "package/read_context.hpp"

namespace judge::package {

bool ReadContext::read_aside(const std::function<void()>& step, const IsNeeded& is_needed) const {
  const std::size_t first = diagnostics.all().size();
  step();
  if (!options.only_judges) return false;
  return diagnostics.soften(first,
                            [&](const Place& place) { return !is_needed || !is_needed(place); });
}

void set_interactor(const std::optional<Program>& interactor, const ReadContext& context) {
  if (!interactor) return;
  const BatchTask& read = batch_task(context.problem);
  if (read.io.names_any()) {
    context.diagnostics.error({context.problem.name}, interactive_has_no_files);
  }
  if (context.problem.rules.fails_leaks) {
    context.diagnostics.error({"judge.yaml"},
                              "leaks cannot be looked for in an interactive problem");
  }
  context.problem.task = InteractiveTask{*interactor, read.checker, read.passes};
}

}  // namespace judge::package
