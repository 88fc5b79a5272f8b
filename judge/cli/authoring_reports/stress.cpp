#include <fmt/core.h>

#include "cli/authoring_reports/reports.hpp"

namespace judge::cli {
namespace {

std::string nothing_found(const authoring::StressResult& result, std::size_t domain) {
  const std::string why = result.out_of_time ? " before the time ran out" : "";
  if (domain == 0) {
    return fmt::format("No failure in {}{}.{}{}\n", counted(result.runs, "generated input"), why,
                       result.largest_size > 0
                           ? fmt::format(" The largest had size {}.", result.largest_size)
                           : "",
                       result.out_of_time ? " A larger --seconds tries more." : "");
  }
  if (result.runs == domain) return fmt::format("Right on all {} valid inputs.\n", domain);
  return fmt::format("No failure in the first {} of {} valid inputs{}.\n", result.runs, domain,
                     why);
}

}  // namespace

std::string stress_text(const authoring::StressResult& result, std::size_t domain,
                        report::Style style) {
  if (!result.found) return nothing_found(result, domain);
  const Verdict verdict = result.found->verdict;
  std::string text = fmt::format("{}  after {}", style.paint(verdict, to_string(verdict)),
                                 counted(result.runs, "input"));
  if (result.shrink_runs > 0) text += ", shrunk in " + counted(result.shrink_runs, "run");
  if (result.out_of_time) text += "; more --seconds may shrink it further";
  return text + "\n" + report::counter_example_text(*result.found);
}

}  // namespace judge::cli
