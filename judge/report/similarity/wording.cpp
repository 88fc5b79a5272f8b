#include "report/similarity/wording.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include "report/text/text.hpp"

namespace judge::report {
namespace {

/// `names` are the first of `count`.
std::string some_names(Strings names, std::size_t count) {
  if (names.size() < count) names.push_back(counted(count - names.size(), "other"));
  if (names.size() < 2) return join(names, "");
  const std::string last = std::move(names.back());
  names.pop_back();
  return fmt::format("{} and {}", join(names, ", "), last);
}

}  // namespace

std::string students_text(const similarity::Cohort& cohort,
                          std::span<const std::size_t> submissions, std::size_t most) {
  Strings names;
  for (const std::size_t i : submissions.first(std::min(most, submissions.size())))
    names.push_back(student_label(cohort.submissions[i].name, cohort.submissions[i].id));
  return some_names(std::move(names), submissions.size());
}

std::string match_title(const similarity::Comparison& comparison, const similarity::Match& match) {
  std::string first = students_text(comparison.cohort, comparison.programs[match.a]);
  if (match.a == match.b) return first;
  return first + " ~ " + students_text(comparison.cohort, comparison.programs[match.b]);
}

std::string_view clue_noun(similarity::Clue::Kind kind) {
  constexpr std::string_view nouns[] = {"name", "constant", "string",
                                        "word", "comment",  "wrong output"};
  return nouns[static_cast<std::size_t>(kind)];
}

std::string reasons_summary(const similarity::Match& match, const similarity::Reasons& reasons) {
  if (match.a == match.b)
    return match.score < 1 ? "identical files, but mostly starter code" : "identical files";
  std::string text = reasons.passages.empty()
                         ? "only short phrases of code match"
                         : fmt::format("{:.0f}% and {:.0f}% of their code matches",
                                       100 * reasons.shares[0], 100 * reasons.shares[1]);
  std::map<similarity::Clue::Kind, std::size_t> counts;
  for (const similarity::Clue& clue : reasons.clues) ++counts[clue.kind];
  Strings rare;
  rare.reserve(counts.size() + 1);
  for (const auto& [kind, count] : counts)
    rare.push_back(fmt::format("{}{}", count == 1 ? "a " : "", clue_noun(kind)) +
                   (count == 1 ? "" : "s"));
  if (reasons.share_layout) rare.emplace_back("layout");
  return rare.empty() ? text : text + "; rare in both: " + join(rare, ", ");
}

Strings identical_lines(const std::vector<similarity::IdenticalFiles>& identical,
                        std::size_t most) {
  Strings lines;
  for (const similarity::IdenticalFiles& set : identical) {
    if (lines.size() == most) {
      lines.push_back(counted(identical.size() - most, "more set") +
                      " of identical files: 'judge similar' lists them all with --json");
      break;
    }
    Strings names;
    for (std::size_t i = 0; i < std::min<std::size_t>(set.ids.size(), 8); ++i)
      names.push_back(student_label(set.names[i], set.ids[i]));
    lines.push_back(fmt::format(
        "{}: {} handed in identical files ({}){}", one_line(set.problem),
        some_names(std::move(names), set.ids.size()), one_line(join(set.files, ", "), 120),
        set.may_be_starter ? "; if that is starter code, name it with --base" : ""));
  }
  return lines;
}

Strings left_out_lines(const similarity::Findings& findings) {
  Strings lines;
  for (const similarity::Comparison& comparison : findings.comparisons) {
    for (const similarity::LeftOut& it : comparison.left_out) {
      lines.push_back(
          one_line(fmt::format("{}, {}: {}", comparison.cohort.problem,
                               students_text(comparison.cohort, {&it.submission, 1}), it.reason)));
    }
  }
  return lines;
}

ScoreSpread::ScoreSpread(const similarity::Comparison& comparison) {
  const std::vector<float> scores = comparison.highest_scores();
  students = scores.size();
  if (students > 0) median = scores[(students - 1) / 2];
  for (const float score : scores)
    ++counts[std::min(static_cast<std::size_t>(score * 10), counts.size() - 1)];
}

std::string ScoreSpread::text() const {
  if (students < 5) return counted(students, "student") + ", too few to tell what is rare";
  return fmt::format("{} students; for half of them the highest score is {:.2f} or less", students,
                     median);
}

}  // namespace judge::report
