#include <fmt/core.h>

#include <algorithm>

#include "base/html.hpp"
#include "base/interrupt.hpp"
#include "report/html/feedback_page.hpp"
#include "report/similarity/side_by_side.hpp"
#include "report/similarity/similarity.hpp"
#include "report/similarity/wording.hpp"
#include "similarity_templates.hpp"

namespace judge::report {
namespace {

constexpr std::size_t most_pairs_on_page = 200;

Html similarity_card(std::string_view id, std::string_view title, std::string_view help,
                     const Html& body) {
  if (body.empty()) return {};
  return html(R"(<section id="{}" class="card"><h2>{}</h2><p class="muted">{}</p>{}</section>)", id,
              title, help, body);
}

Html bullets_html(const Strings& lines) {
  Html items;
  for (const std::string& line : lines) items += html("<li>{}</li>", line);
  return html_if_any("<ul>{}</ul>", items);
}

Html spread_html(const similarity::Comparison& comparison) {
  const ScoreSpread spread(comparison);
  const std::size_t most = std::max<std::size_t>(std::ranges::max(spread.counts), 1);
  Html bars;
  for (std::size_t i = 0; i < spread.counts.size(); ++i) {
    const double from = static_cast<double>(i) / 10;
    bars += html(R"(<li aria-label="{:.1f} to {:.1f}: {}">{}<span style="height:{}px"></span>)"
                 R"(<small>{:.1f}</small></li>)",
                 from, from + 0.1, counted(spread.counts[i], "student"),
                 spread.counts[i] == 0 ? "" : std::to_string(spread.counts[i]),
                 (72 * spread.counts[i] + most - 1) / most, from);
  }
  return html(R"(<figure><figcaption>{}: {}</figcaption><ol class="bars">{}</ol></figure>)",
              comparison.cohort.problem, spread.text(), bars);
}

Html pairs_html(const similarity::Findings& findings, std::size_t top) {
  Html pairs;
  for (std::size_t place = 0; const auto& [comparison, match] : similarity::rank(findings, top)) {
    throw_if_interrupted();
    const std::string id = fmt::format("pair{}", ++place);
    const similarity::Reasons reasons = similarity::reasons_for(*comparison, match);
    pairs += html(
        R"(<details class="pair" id="{}"><summary><span class="score" style="--share:{:.0f}%">)"
        R"({:.2f}</span><span><bdi>{}</bdi> <span class="verdict">{}</span>)"
        R"(<span class="muted">{}</span></span></summary>{}</details>)",
        id, 100 * match.score, match.score, match_title(*comparison, match),
        comparison->cohort.problem, reasons_summary(match, reasons),
        side_by_side_html(*comparison, match, reasons, id));
  }
  return pairs.empty() ? html("<p>No two submissions are similar.</p>") : pairs;
}

Html similarity_page(const similarity::Findings& findings, std::size_t top) {
  Strings problems, clusters;
  Html spreads;
  for (const similarity::Comparison& comparison : findings.comparisons) {
    problems.push_back(comparison.cohort.problem);
    spreads += spread_html(comparison);
    for (const similarity::Cluster& cluster : comparison.clusters()) {
      clusters.push_back(fmt::format("{}: {} (up to {:.2f})", comparison.cohort.problem,
                                     students_text(comparison.cohort, cluster.submissions, 50),
                                     cluster.highest));
    }
  }
  Html cards = similarity_card(
      "scale", "The class, for scale",
      "How many students have their highest score in each range. Look for those who stand apart.",
      html(R"(<div class="spreads">{}</div>)", spreads));
  cards += similarity_card("identical", "Identical files", "The same, byte for byte.",
                           bullets_html(identical_lines(findings.identical, 1000)));
  cards += similarity_card(
      "clusters", "Clusters",
      fmt::format("Three or more, linked by scores of {} or above.", similarity::cluster_score),
      bullets_html(clusters));
  cards += similarity_card(
      "pairs", "Most similar pairs",
      "Open a pair to see both programs. A numbered passage matches apart from names and layout.",
      pairs_html(findings, top == 0 ? most_pairs_on_page : std::min(top, most_pairs_on_page)));
  cards += similarity_card("left-out", "Not compared", "", bullets_html(left_out_lines(findings)));
  const std::string title = join(problems, ", ");
  const Html body =
      html(R"(<header><p class="muted">Similar work, for the teacher only</p><h1>{}</h1>)"
           "<p class=\"note\">{}</p></header>\n<main>{}</main>\n",
           title, similarity_caution, cards);
  return to_html({.title = "Similar work: " + title,
                  .style = std::string(stylesheet()).append(embedded::similarity_css),
                  .script = std::string(embedded::similarity_js),
                  .body = body});
}

}  // namespace

void write_similarity(const similarity::Findings& findings, std::size_t top,
                      const fs::path& folder) {
  replace_file(folder / "similarity.html", similarity_page(findings, top).text);
  replace_file(folder / "similarity.json",
               [&](const WritePiece& write) { similarity_json(findings, top, write); });
}

}  // namespace judge::report
