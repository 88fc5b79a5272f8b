#include "authoring/verify/context.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "toolchain/scripts.hpp"

namespace judge::authoring {

Findings VerifyContext::for_each(const std::string& stage, std::size_t count,
                                 const std::function<void(Step&)>& work) const {
  std::vector<Findings> by_step(count);
  const auto take_step = [&](grading::Lease& lease, std::size_t index) {
    Step step{index, lease, grading::Jury(lease, *problem), by_step[index]};
    work(step);
  };
  scheduler.pool().for_each(count, take_step, observe(stage).get());
  Findings all;
  for (Findings& found : by_step) std::ranges::move(found, std::back_inserter(all));
  return all;
}

std::optional<std::string> VerifyContext::obstacle_to(const Program& program) const {
  const Source& source = problem->source_of(program);
  if (toolchain::script_language(source) != nullptr) return std::nullopt;
  const toolchain::LanguageTable& table = scheduler.pool().languages();
  const auto is_known = [&](const SourceFile& file) { return table.of_file(file.name) != nullptr; };
  if (source.language.empty() ? std::ranges::none_of(source.files, is_known)
                              : table.find(source.language) == nullptr) {
    return "its language is not in the language table";
  }
  const toolchain::Language& language = table.of(source);
  const std::string missing = toolchain::missing_command(language);
  if (missing.empty()) return std::nullopt;
  return fmt::format("{} is not installed: there is no '{}'", language.name, missing);
}

Place VerifyContext::place_of(const fs::path& file) const {
  const fs::path& made = problem->folders.made;
  return {file.lexically_relative(!made.empty() && is_within(file, made) ? made : problem->root)};
}

std::optional<std::string> package_fault(const std::function<void()>& step) {
  try {
    step();
  } catch (const InputError& error) {
    return error.what();
  } catch (const JuryError& error) {
    return error.what();
  }
  return std::nullopt;
}

Tests spread_over(const Tests& tests, std::size_t most) {
  const std::size_t count = std::min(most, tests.size());
  Tests chosen;
  for (std::size_t i = 0; i < count; ++i) chosen.push_back(tests[i * tests.size() / count]);
  return chosen;
}

}  // namespace judge::authoring
