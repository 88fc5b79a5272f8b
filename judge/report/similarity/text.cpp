#include <fmt/core.h>

#include "base/interrupt.hpp"
#include "report/similarity/similarity.hpp"
#include "report/similarity/wording.hpp"

namespace judge::report {
namespace {

constexpr std::size_t most_similarity_lines = 20;

std::string titled_lines(std::string_view title, const Strings& lines, Style style) {
  if (lines.empty()) return "";
  std::string text = style.bold(title) + "\n";
  for (const std::string& line : lines) text += fmt::format("  {}\n", line);
  return text + "\n";
}

Strings first_lines(Strings lines) {
  if (lines.size() <= most_similarity_lines) return lines;
  const std::size_t rest = lines.size() - most_similarity_lines;
  lines.resize(most_similarity_lines);
  lines.push_back(fmt::format("and {} more, which --json lists", rest));
  return lines;
}

}  // namespace

std::string similarity_text(const similarity::Findings& findings, std::size_t top, Style style) {
  Strings pairs, clusters, spreads;
  for (const auto& [comparison, match] : similarity::rank(findings, top)) {
    throw_if_interrupted();
    std::string line =
        fmt::format("{:.2f}  {}  {}", match.score, one_line(comparison->cohort.problem),
                    match_title(*comparison, match));
    if (pairs.size() < most_pairs_on_page)
      line += ": " + reasons_summary(match, similarity::reasons_for(*comparison, match));
    pairs.push_back(std::move(line));
  }
  for (const similarity::Comparison& comparison : findings.comparisons) {
    const std::string problem = one_line(comparison.cohort.problem);
    for (const similarity::Cluster& cluster : comparison.clusters()) {
      clusters.push_back(fmt::format("{}: {}", problem,
                                     students_text(comparison.cohort, cluster.submissions, 12)));
    }
    spreads.push_back(fmt::format("{}: {}", problem, ScoreSpread(comparison).text()));
  }
  return (pairs.empty() ? "No two submissions are similar.\n\n" : "") +
         titled_lines("Most similar pairs:", pairs, style) +
         titled_lines("Identical files:",
                      identical_lines(findings.identical, most_similarity_lines), style) +
         titled_lines("Clusters:", first_lines(clusters), style) +
         titled_lines("Not compared:", first_lines(left_out_lines(findings)), style) +
         titled_lines("For scale:", spreads, style) + std::string(similarity_caution) + "\n";
}

}  // namespace judge::report
