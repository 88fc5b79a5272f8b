#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "similarity/cohort.hpp"
#include "similarity/identical.hpp"
#include "similarity/index.hpp"

namespace judge::similarity {

struct LeftOut {
  std::size_t submission;
  /// "pots.cpp is not text".
  std::string reason;
};

/// Students linked by scores of at least `cluster_score`.
struct Cluster {
  std::vector<std::size_t> submissions;
  float highest = 0;
};
constexpr float cluster_score = 0.6F;

/// One problem's submissions, compared. docs/similarity.md has the method.
struct Comparison {
  Cohort cohort;
  /// The submissions that hold each distinct program.
  std::vector<std::vector<std::size_t>> programs;
  /// The highest score is first.
  std::vector<Match> matches;
  std::vector<LeftOut> left_out;
  Starter starter;
  Index index;

  const Submission& first_owner(std::size_t program) const {
    return cohort.submissions[programs[program][0]];
  }

  /// Shows `visit` the match's pairs of students until it returns false, and then returns false.
  /// One from an archive comes second.
  bool for_each_pair(const Match& match,
                     const std::function<bool(const Submission&, const Submission&)>& visit) const;

  /// Those of three or more, the largest first.
  std::vector<Cluster> clusters() const;
  /// Each compared student's highest score, in ascending order. Archives are left out.
  std::vector<float> highest_scores() const;
};

/// Time and memory grow with the bytes of source. A file that is not text is dropped, as are the
/// largest files of a submission past `max_compared_size`.
Comparison compare(Cohort cohort);

/// What stands for a wrong output in the index.
Feature feature_of(const WrongOutput& wrong);

/// All that the teacher is told, for every problem.
struct Findings {
  std::vector<IdenticalFiles> identical;
  std::vector<Comparison> comparisons;
};

struct RankedMatch {
  const Comparison* comparison;
  Match match;
};

/// The `top` matches over all problems, the highest first; all of them for 0.
std::vector<RankedMatch> rank(const Findings& findings, std::size_t top);

}  // namespace judge::similarity
