#include "authoring/verify/context.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "toolchain/language.hpp"

namespace judge::authoring {

Excerpt excerpt_of(std::string heading, const Blob& bytes) {
  constexpr std::size_t lines = 12, size = 400;
  return {std::move(heading), excerpt(bytes.head({size + 1}), lines, size)};
}

void VerifyContext::add(const Finding& finding) {
  const auto earlier = std::ranges::find(report.findings, finding.kind, &Finding::kind);
  if (finding.kind.empty() || earlier == report.findings.end())
    return report.findings.push_back(finding);
  for (const std::string& test : finding.tests) {
    if (!contains(earlier->tests, test)) earlier->tests.push_back(test);
  }
}

void VerifyContext::conclude(const Findings& found, std::string claim) {
  if (found.empty()) report.proved.push_back(std::move(claim));
  for (const Finding& finding : found) add(finding);
}

void VerifyContext::omit(std::string what, std::string why) {
  report.not_tried.push_back({std::move(what), std::move(why)});
}

Findings VerifyContext::for_each(const std::string& stage, std::size_t count,
                                 const std::function<void(VerifyStep&)>& work) const {
  std::vector<Findings> by_step(count);
  const auto take_step = [&](grading::Lease& lease, std::size_t index) {
    VerifyStep step{index, *problem, lease, grading::Jury(lease, *problem), by_step[index]};
    work(step);
  };
  scheduler.pool().for_each(count, take_step, observe(stage).get());
  Findings all;
  for (const Findings& found : by_step) append(all, found);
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
