// What the legacy format and the early drafts say in problem.yaml.

#include <fmt/core.h>

#include <span>

#include "package/read_context.hpp"

namespace judge::package {
namespace {

void read_validation(const Yaml& value, Metadata& metadata, Problem& problem) {
  const std::optional<std::string> text = value.text();
  if (!text) return;
  const Strings words = split_words(*text);
  metadata.is_custom = !words.empty() && words[0] == "custom";
  if (!*metadata.is_custom && words != Strings{"default"}) {
    return value.error("'validation' must be 'default', or start with 'custom'");
  }
  const Strings known = {"score", "interactive", "multi-pass"};
  for (const std::string& word : std::span(words).subspan(1)) {
    if (contains(known, word)) continue;
    value.error(
        fmt::format("unknown validation '{}'{}", one_line(word), did_you_mean(word, known)));
  }
  metadata.is_interactive |= contains(words, "interactive");
  metadata.reports_scores |= contains(words, "score");
  if (contains(words, "multi-pass")) batch_task(problem).passes = default_passes;
  if (contains(words, "score") && !problem.scoring) value.error("'score' needs 'type: scoring'");
}

void read_grading(const Yaml& grading) {
  grading.allow_keys({"objective", "show_test_data_groups"});
  if (grading["objective"].one_of({"min", "max"}) == "min") {
    grading["objective"].error(
        "'objective: min' is not supported: in a grade, a higher score is better");
  }
}

}  // namespace

void read_legacy_keys(const Yaml& file, Metadata& metadata, const ReadContext& context) {
  read_validation(file["validation"], metadata, context.problem);
  if (file["validator_flags"]) metadata.checker_flags = file["validator_flags"];
  read_grading(file["grading"]);
  read_grading(file["scoring"]);
  TimeMargins& margins = context.problem.authoring.time_margins;
  if (metadata.version == Version::legacy) margins = {.accepted = 5, .too_slow = 2};
  const Yaml limits = file["limits"];
  margins.accepted = limits["time_multiplier"].number(1, 1000).value_or(margins.accepted);
  margins.too_slow = limits["time_safety_margin"].number(1, 1000).value_or(margins.too_slow);
}

}  // namespace judge::package
