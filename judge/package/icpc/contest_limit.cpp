#include "package/links.hpp"
#include "package/read_context.hpp"

namespace judge::package {
namespace {

std::optional<double> listed_time_limit(const ReadContext& context) {
  if (context.options.listed_time_limit) return context.options.listed_time_limit;
  const Problem& problem = context.problem;
  if (problem.folders.contest.empty()) return std::nullopt;
  const fs::path file = problem.folders.contest / "problems.yaml";
  std::error_code error;
  if (!fs::is_regular_file(file, error) || !may_lead_to(problem, fs::canonical(file)))
    return std::nullopt;
  for (const Yaml& item : Yaml::load(file, file, context.diagnostics).items()) {
    if (item["id"].text() == problem.root.filename().string())
      return item["time_limit"].number(0.001, max_seconds);
  }
  return std::nullopt;
}

}  // namespace

void read_contest_time_limit(const ReadContext& context) {
  Problem& problem = context.problem;
  if (!problem.lacks_time_limit) return;
  const std::optional<double> seconds = listed_time_limit(context);
  if (!seconds) return;
  problem.limits.time = Seconds(*seconds);
  problem.lacks_time_limit = false;
  problem.has_contest_time_limit = true;
}

}  // namespace judge::package
