#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "similarity/comparison.hpp"
#include "similarity/evidence.hpp"

// What the terminal and the page both say. All of it is printable.

namespace judge::report {

/// The terminal gives the reasons for no more than these, too.
constexpr std::size_t most_pairs_on_page = 200;

constexpr std::string_view similarity_caution =
    "A high score means similar, and is evidence for you to weigh: it does not show who wrote the "
    "code, or that any rule was broken.";

/// "s01 and s02"; past `most` names, "s01, s02 and 38 others".
std::string students_text(const similarity::Cohort& cohort,
                          std::span<const std::size_t> submissions, std::size_t most = 3);

/// "s01 ~ s07", or those who handed in the same bytes.
std::string match_title(const similarity::Comparison& comparison, const similarity::Match& match);

/// "84% and 79% of their code matches; rare in both: 2 comments, 3 names".
std::string reasons_summary(const similarity::Match& match, const similarity::Reasons& reasons);

std::string_view clue_noun(similarity::Clue::Kind kind);

/// A line for each set of students, and past `most` of them one for the rest.
Strings identical_lines(const std::vector<similarity::IdenticalFiles>& identical, std::size_t most);

/// "pots, s03: pots.cpp is not plain text".
Strings left_out_lines(const similarity::Findings& findings);

/// Of each student's highest score.
struct ScoreSpread {
  explicit ScoreSpread(const similarity::Comparison& comparison);

  std::size_t students = 0;
  float median = 0;
  /// In steps of 0.1.
  std::array<std::size_t, 10> counts{};

  /// "12 students; for half of them the highest score is 0.21 or less".
  std::string text() const;
};

}  // namespace judge::report
