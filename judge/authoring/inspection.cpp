#include "authoring/inspection.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "package/package.hpp"
#include "toolchain/scripts.hpp"

namespace judge {

Findings Inspection::for_each(const std::string& stage, std::size_t count,
                              const std::function<void(Step&)>& work) const {
  const std::unique_ptr<Observer> observer = observe(stage);
  std::vector<Findings> by_step(count);
  std::mutex mutex;
  std::size_t done = 0;
  engine.pool().for_each(count, [&](Worker& worker, Gate::Pass&, std::size_t index) {
    Step step{index, worker, Jury(engine, worker, problem), by_step[index]};
    work(step);
    const std::lock_guard lock(mutex);
    observer->progressed(++done, count);
  });
  Findings all;
  for (Findings& found : by_step) std::ranges::move(found, std::back_inserter(all));
  return all;
}

std::optional<std::string> Inspection::obstacle_to(const Program& program) const {
  const Source source = load_program(problem, program);
  if (script_language(source) != nullptr) return std::nullopt;
  const LanguageTable& table = engine.languages();
  const auto is_known = [&](const SourceFile& file) { return table.of_file(file.name) != nullptr; };
  if (source.language.empty() ? std::ranges::none_of(source.files, is_known)
                              : table.find(source.language) == nullptr) {
    return "its language is not in the language table";
  }
  const Language& language = table.of(source);
  for (const Strings* command : {&language.compile, &language.run}) {
    if (command->empty() || command->front().starts_with('{')) continue;
    if (!find_command(language, command->front())) {
      return fmt::format("{} is not installed: there is no '{}'", language.name, command->front());
    }
  }
  return std::nullopt;
}

Place Inspection::place_of(const fs::path& file) const {
  return {file.lexically_relative(problem.root)};
}

}  // namespace judge
