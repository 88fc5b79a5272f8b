#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "package/polygon/polygon.hpp"

namespace judge::package {
namespace {

struct Tag {
  std::string category;
  std::set<Verdict> permitted;
  std::set<Verdict> required;
};

}  // namespace

void read_polygon_solutions(const PolygonXml& xml, pugi::xml_node solutions) {
  using enum Verdict;
  const std::map<std::string_view, Tag> tags = {
      {"main", {"accepted", {ac}, {}}},
      {"accepted", {"accepted", {ac}, {}}},
      {"rejected", {"rejected", {}, {wa, tle, rte}}},
      {"wrong-answer", {"wrong_answer", {ac, wa}, {wa}}},
      {"presentation-error", {"wrong_answer", {ac, wa}, {wa}}},
      {"time-limit-exceeded", {"time_limit_exceeded", {ac, tle}, {tle}}},
      {"memory-limit-exceeded", {"run_time_error", {ac, rte}, {rte}}},
      {"time-limit-exceeded-or-accepted", {"slow", {ac, tle}, {}}},
      {"time-limit-exceeded-or-memory-limit-exceeded",
       {"brute_force", {ac, tle, rte}, {tle, rte}}}};
  Problem& problem = xml.context.problem;
  std::vector<std::size_t> all_tests(problem.tests.size());
  std::iota(all_tests.begin(), all_tests.end(), 0);

  for (const pugi::xml_node node : solutions.children("solution")) {
    const std::string_view name = node.attribute("tag").value();
    // A solution tagged `failed` is meant to break the checker, so it has no verdict to expect.
    if (name == "do-not-run" || name == "failed") continue;
    if (!tags.contains(name)) {
      xml.context.diagnostics.warning(
          xml.place_of(node), fmt::format("left out for its unknown tag '{}'", one_line(name)));
      continue;
    }
    const std::optional<Program> program = xml.program(node);
    if (!program) continue;
    const Tag& tag = tags.at(name);
    Expectation expectation{.place = xml.place_of(node), .tests = all_tests};
    // Tags for single groups override this one there, and are not read.
    if (node.child("extra-tags").empty()) {
      expectation.permitted = tag.permitted;
      expectation.required = tag.required;
      expectation.is_below_time_limit = tag.category == "accepted";
      expectation.is_above_time_limit = tag.category == "time_limit_exceeded";
    }
    problem.authoring.solutions.push_back({*program, tag.category, name == "main", {expectation}});
  }
  std::stable_partition(problem.authoring.solutions.begin(), problem.authoring.solutions.end(),
                        [](const JurySolution& solution) { return solution.is_model_solution; });
}

}  // namespace judge::package
