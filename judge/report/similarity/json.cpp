#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <iterator>

#include "base/interrupt.hpp"
#include "report/json/results.hpp"
#include "report/similarity/similarity.hpp"
#include "report/similarity/wording.hpp"

namespace judge::report {
namespace {

double four_places(float score) { return std::round(score * 1e4) / 1e4; }

Json all_but_pairs(const similarity::Findings& findings) {
  Json json;
  for (const char* key : {"identical", "clusters", "distributions", "left_out"})
    json[key] = Json::array();
  for (const similarity::IdenticalFiles& set : findings.identical) {
    json["identical"].push_back(
        {{"problem", set.problem}, {"students", set.ids}, {"files", set.files}});
  }
  for (const similarity::Comparison& comparison : findings.comparisons) {
    const std::string& problem = comparison.cohort.problem;
    const std::vector<similarity::Submission>& submissions = comparison.cohort.submissions;
    for (const similarity::Cluster& cluster : comparison.clusters()) {
      Strings ids =
          mapped(cluster.submissions, [&](const std::size_t i) { return submissions[i].id; });
      json["clusters"].push_back(
          {{"problem", problem}, {"students", ids}, {"highest", four_places(cluster.highest)}});
    }
    const ScoreSpread spread(comparison);
    json["distributions"].push_back(
        {{"problem", problem}, {"median", four_places(spread.median)}, {"counts", spread.counts}});
    for (const similarity::LeftOut& it : comparison.left_out) {
      json["left_out"].push_back({{"problem", problem},
                                  {"student", submissions[it.submission].id},
                                  {"reason", it.reason}});
    }
  }
  return json;
}

}  // namespace

void similarity_json(const similarity::Findings& findings, std::size_t top,
                     const WritePiece& write) {
  std::string text = R"({"schema":1,"pairs":[)";
  std::size_t count = 0;
  for (const similarity::RankedMatch& ranked : similarity::rank(findings, top)) {
    const std::string problem = json_text(ranked.comparison->cohort.problem);
    const auto add = [&](const similarity::Submission& a, const similarity::Submission& b) {
      fmt::format_to(std::back_inserter(text), R"({}{{"problem":{},"a":{},"b":{},"score":{}{}}})",
                     count == 0 ? "" : ",", problem, json_text(a.id), json_text(b.id),
                     four_places(ranked.match.score), b.is_archived ? R"(,"archived":true)" : "");
      if (text.size() > kib(64).count) {
        throw_if_interrupted();
        write(text);
        text.clear();
      }
      return ++count != top;
    };
    if (!ranked.comparison->for_each_pair(ranked.match, add)) break;
  }
  write(fmt::format("{}],{}\n", text, json_text(all_but_pairs(findings)).substr(1)));
}

}  // namespace judge::report
