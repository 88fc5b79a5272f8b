#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "model/class_results.hpp"

namespace judge::marking {

/// What the reports last showed for one hand-in.
struct Published {
  Verdict verdict = Verdict::skipped;
  std::optional<double> score;
  std::optional<double> points;
  /// Its `grade_text`; empty if it dates from before grades had steps.
  std::string text;
};

/// By student id and problem.
using PublishedGrades = std::map<std::pair<std::string, std::string>, Published>;

/// The hand-ins whose score, points or steps differ from `before`. A new one is no change.
std::vector<ScoreChange> changes_since(const PublishedGrades& before, const ClassResults& book);

}  // namespace judge::marking
