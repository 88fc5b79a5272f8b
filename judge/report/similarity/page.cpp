#include <fcntl.h>
#include <fmt/core.h>

#include <algorithm>

#include "base/blob.hpp"
#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/html.hpp"
#include "base/interrupt.hpp"
#include "report/html/feedback_page.hpp"
#include "report/html/html.hpp"
#include "report/similarity/side_by_side.hpp"
#include "report/similarity/similarity.hpp"
#include "report/similarity/wording.hpp"
#include "similarity_templates.hpp"

namespace judge::report {
namespace {

std::string similarity_card(std::string_view id, std::string_view title, std::string_view help,
                            std::string_view body) {
  if (body.empty()) return "";
  return fmt::format(
      R"(<section id="{}" class="card"><h2>{}</h2><p class="muted">{}</p>{}</section>)", id, title,
      help, body);
}

std::string bullets_html(const Strings& lines) {
  std::string html;
  for (const std::string& line : lines) html += fmt::format("<li>{}</li>", html_text(line));
  return html.empty() ? "" : "<ul>" + html + "</ul>";
}

std::string spread_html(const similarity::Comparison& comparison) {
  const ScoreSpread spread(comparison);
  const std::size_t most = std::max<std::size_t>(std::ranges::max(spread.counts), 1);
  std::string bars;
  for (std::size_t i = 0; i < spread.counts.size(); ++i) {
    const double from = static_cast<double>(i) / 10;
    bars +=
        fmt::format(R"(<li aria-label="{:.1f} to {:.1f}: {}">{}<span style="height:{}px"></span>)"
                    R"(<small>{:.1f}</small></li>)",
                    from, from + 0.1, counted(spread.counts[i], "student"),
                    spread.counts[i] == 0 ? "" : std::to_string(spread.counts[i]),
                    (72 * spread.counts[i] + most - 1) / most, from);
  }
  return fmt::format(R"(<figure><figcaption>{}: {}</figcaption><ol class="bars">{}</ol></figure>)",
                     html_text(comparison.cohort.problem), spread.text(), bars);
}

std::string pairs_html(const similarity::Findings& findings, std::size_t top) {
  std::string html;
  for (std::size_t place = 0; const auto& [comparison, match] : similarity::rank(findings, top)) {
    throw_if_interrupted();
    const std::string id = fmt::format("pair{}", ++place);
    const similarity::Reasons reasons = similarity::reasons_for(*comparison, match);
    html += fmt::format(
        R"(<details class="pair" id="{}"><summary><span class="score" style="--share:{:.0f}%">)"
        R"({:.2f}</span><span><bdi>{}</bdi> <span class="verdict">{}</span>)"
        R"(<span class="muted">{}</span></span></summary>{}</details>)",
        id, 100 * match.score, match.score, html_text(match_title(*comparison, match)),
        html_text(comparison->cohort.problem), html_text(reasons_summary(match, reasons)),
        side_by_side_html(*comparison, match, reasons, id));
  }
  return html.empty() ? "<p>No two submissions are similar.</p>" : html;
}

}  // namespace

std::string similarity_page(const similarity::Findings& findings, std::size_t top) {
  Strings problems, clusters;
  std::string spreads;
  for (const similarity::Comparison& comparison : findings.comparisons) {
    problems.push_back(comparison.cohort.problem);
    spreads += spread_html(comparison);
    for (const similarity::Cluster& cluster : comparison.clusters()) {
      clusters.push_back(fmt::format("{}: {} (up to {:.2f})", comparison.cohort.problem,
                                     students_text(comparison.cohort, cluster.submissions, 50),
                                     cluster.highest));
    }
  }
  std::string cards = similarity_card(
      "scale", "The class, for scale",
      "How many students have their highest score in each range. Look for those who stand apart.",
      R"(<div class="spreads">)" + spreads + "</div>");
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
  return fmt::format(fmt::runtime(embedded::similarity_html),
                     fmt::arg("policy", content_policy(embedded::similarity_js)),
                     fmt::arg("title", html_text(join(problems, ", "))),
                     fmt::arg("style", std::string(stylesheet()).append(embedded::similarity_css)),
                     fmt::arg("caution", similarity_caution), fmt::arg("cards", cards),
                     fmt::arg("script", embedded::similarity_js));
}

void write_similarity(const similarity::Findings& findings, std::size_t top,
                      const fs::path& folder) {
  replace_file(folder / "similarity.html", similarity_page(findings, top));
  const std::string path = folder / "similarity.json";
  const Descriptor out(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  if (!out) fail_system("write " + path);
  similarity_json(findings, top,
                  [&](std::string_view piece) { write_all(out.get(), piece, path); });
}

}  // namespace judge::report
