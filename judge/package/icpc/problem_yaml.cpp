#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <set>
#include <span>

#include "package/icpc/constants.hpp"
#include "package/icpc/icpc.hpp"

namespace judge::package {
namespace {

constexpr int max_size_units = 1 << 20;
constexpr int max_passes = 1000;
constexpr std::size_t default_passes = 2;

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
    value.error("unknown validation '{}'{}", one_line(word), did_you_mean(word, known));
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

/// The keys that 2025-09 has dropped, but the legacy format and the early drafts have.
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

std::optional<Version> read_version(const Yaml& value) {
  if (!value) return Version::legacy;
  const std::optional<std::string> text = value.text();
  if (!text) return std::nullopt;
  if (text == "2025-09") return Version::current;
  if (text == "legacy" || text == "legacy-icpc") return Version::legacy;
  if (contains(Strings{"2023-07-draft", "2023-07", "2025-09-draft"}, *text)) return Version::draft;
  value.error("format version '{}' is not supported; legacy, 2023-07-draft and 2025-09 are",
              one_line(*text));
  return std::nullopt;
}

/// A key that looks like one that bears on verdicts, in any version, is always an error.
void check_keys(const Yaml& file, Version version, Severity harmless) {
  Strings keys = {"problem_format_version", "type",   "name",    "uuid", "source", "license",
                  "rights_owner",           "limits", "keywords"};
  if (version != Version::legacy) {
    append(keys,
           {"version", "credits", "embargo_until", "languages", "allow_file_writing", "constants"});
  }
  if (version != Version::current) {
    append(keys, {"author", "source_url", "validation", "validator_flags", "grading", "scoring"});
  }
  const Strings weighty = split_words(
      "problem_format_version type limits languages allow_file_writing constants validation "
      "validator validator_flags output_validator_flags output_validator_args grading scoring "
      "libraries time_limit time_multiplier memory memory_limit output interactive checker");
  for (const Yaml& entry : file.entries()) {
    const std::string& key = entry.key();
    if (contains(keys, key)) continue;
    const bool may_matter =
        contains(weighty, lower_case(key)) || !did_you_mean(key, weighty).empty();
    entry.reject_key(keys, may_matter ? Severity::error : harmless);
  }
}

/// A name, a map of `keys` that has a "name", or a list of those.
void check_named(const Yaml& value, const Strings& keys, Severity unknown_keys) {
  for (const Yaml& item : value.is_list() ? value.items() : std::vector{value}) {
    if (!item.is_map()) {
      item.text();
      continue;
    }
    item.allow_keys(keys, unknown_keys);
    item.required("name");
    for (const std::string& key : keys) item[key].text();
  }
}

void check_roles(const Yaml& credits, Severity unknown_keys) {
  if (credits.is_scalar()) return;
  Strings roles = {"authors", "contributors", "testers", "packagers", "acknowledgements"};
  for (const std::string& role : roles) check_persons(credits[role], unknown_keys);
  for (const Yaml& language : credits["translators"].entries())
    check_persons(language, unknown_keys);
  roles.emplace_back("translators");
  credits.allow_keys(roles, unknown_keys);
}

void check_license(const Yaml& file) {
  const std::string license = file["license"]
                                  .one_of({"unknown", "public domain", "cc0", "cc by", "cc by-sa",
                                           "educational", "permission"})
                                  .value_or("unknown");
  const bool names_owner = file["rights_owner"].text().has_value();
  const bool implies_owner =
      file["credits"].is_scalar() || file["credits"]["authors"] || file["source"] || file["author"];
  if (license == "public domain") {
    if (names_owner) file["rights_owner"].warning("a problem in the public domain has no owner");
  } else if (license != "unknown" && !names_owner && !implies_owner) {
    file["license"].warning("this license needs 'rights_owner', an author or a source");
  }
}

bool is_date(const std::string& text) {
  std::string shape = text;
  std::ranges::replace_if(
      shape, [](char letter) { return letter >= '0' && letter <= '9'; }, '0');
  if (shape != "0000-00-00" && shape != "0000-00-00T00:00:00Z") return false;
  const auto field = [&](std::size_t at) {
    return at < text.size() ? std::stoi(text.substr(at)) : 0;
  };
  return (std::chrono::year(field(0)) / field(5) / field(8)).ok() && field(11) < 24 &&
         field(14) < 60 && field(17) <= 60;
}

/// The keys of problem.yaml that say who wrote a problem and who may use it.
void check_credits(const Yaml& file, Severity unknown_keys) {
  check_roles(file["credits"], unknown_keys);
  check_named(file["source"], {"name", "url"}, unknown_keys);
  check_license(file);
  const Yaml embargo = file["embargo_until"];
  if (const auto date = embargo.text(); date && !is_date(*date)) {
    embargo.error("'embargo_until' must be a date such as 2030-01-31 or 2030-01-31T18:00:00Z");
  }
}

void read_type(const Yaml& type, Metadata& metadata, Problem& problem) {
  const std::vector<Yaml> items = type.is_list() ? type.items() : std::vector{type};
  if (items.empty()) type.error("'type' must not be an empty list");
  std::set<std::string> seen;
  for (const Yaml& item : items) {
    const auto name =
        item.one_of({"pass-fail", "scoring", "interactive", "multi-pass", "submit-answer"});
    if (!name) continue;
    if (!seen.insert(*name).second) {
      item.error("the type '{}' is repeated", *name);
    } else if (name == "submit-answer") {
      item.error("{} problems are not supported yet", *name);
    }
  }
  metadata.is_interactive = seen.contains("interactive");
  if (seen.contains("multi-pass")) batch_task(problem).passes = default_passes;
  if (!seen.contains("scoring")) return;
  if (seen.contains("pass-fail")) type.error("a problem cannot be both pass-fail and scoring");
  problem.scoring.emplace();
}

void read_titles(const Yaml& name, Problem& problem) {
  std::map<std::string, std::string>& titles = problem.materials.titles;
  for (const Yaml& entry : name.is_map() ? name.entries() : std::vector{name}) {
    if (const auto title = entry.text()) titles[name.is_map() ? entry.key() : "en"] = *title;
  }
  if (titles.empty()) return;
  problem.title = titles.contains("en") ? titles["en"] : titles.begin()->second;
}

void read_time_limit(const Yaml& limits, Metadata& metadata, const ReadContext& context) {
  TimeMargins& margins = context.problem.authoring.time_margins;
  const Yaml multipliers = limits["time_multipliers"];
  multipliers.allow_keys({"ac_to_time_limit", "time_limit_to_tle"});
  margins.accepted = multipliers["ac_to_time_limit"].number(1, 1000).value_or(margins.accepted);
  margins.too_slow = multipliers["time_limit_to_tle"].number(1, 1000).value_or(margins.too_slow);
  if (const auto resolution = limits["time_resolution"].number(0.001, max_seconds)) {
    margins.resolution = Seconds(*resolution);
  }

  const std::optional<Seconds> stored = read_domjudge_files(metadata, context);
  if (stored) context.problem.limits.time = *stored;
  const Yaml limit = limits["time_limit"];
  if (const auto seconds = limit.number(0.001, max_seconds)) {
    context.problem.limits.time = Seconds(*seconds);
    if (metadata.version != Version::legacy &&
        std::abs(std::remainder(*seconds, margins.resolution.count())) > 1e-9) {
      limit.warning(
          fmt::format("'time_limit' should be a multiple of 'time_resolution', which is {}",
                      to_string(margins.resolution)));
    }
  }
  if (context.options.time_limit) {
    context.problem.limits.time = *context.options.time_limit;
  } else {
    context.problem.lacks_time_limit = !limit && !stored;
  }
}

void read_limits(const Yaml& limits, Metadata& metadata, const ReadContext& context) {
  Strings keys = {"time_multipliers",
                  "time_limit",
                  "time_resolution",
                  "memory",
                  "output",
                  "code",
                  "compilation_time",
                  "compilation_memory",
                  "validation_time",
                  "validation_memory",
                  "validation_output",
                  "validation_passes"};
  if (metadata.version != Version::current) append(keys, {"time_multiplier", "time_safety_margin"});
  limits.allow_keys(keys);
  const auto read_size = [&](std::string_view key, Bytes (*unit)(std::uint64_t), Bytes& size) {
    if (const auto count = limits[key].integer(1, max_size_units)) size = unit(*count);
  };
  const auto read_time = [&](std::string_view key, Seconds& time) {
    if (const auto count = limits[key].integer(1, max_seconds)) time = Seconds(*count);
  };
  Problem& problem = context.problem;
  read_time_limit(limits, metadata, context);
  read_size("memory", mib, problem.limits.memory);
  read_size("output", mib, problem.limits.output);
  read_size("code", kib, problem.rules.max_source_size);
  read_time("compilation_time", problem.rules.compile_limits.time);
  read_size("compilation_memory", mib, problem.rules.compile_limits.memory);
  read_time("validation_time", problem.jury.limits.time);
  read_size("validation_memory", mib, problem.jury.limits.memory);
  read_size("validation_output", mib, problem.jury.limits.output);
  const Yaml passes = limits["validation_passes"];
  if (passes && problem.passes() == 1) {
    passes.error("'validation_passes' is only for multi-pass problems");
  } else if (const auto count = passes.integer(2, max_passes)) {
    batch_task(problem).passes = *count;
  }
}

Strings read_languages(const Yaml& languages) {
  const Strings ids = languages.texts().value_or(Strings{"all"});
  if (ids.empty()) languages.error("'languages' must be 'all' or name at least one language");
  if (ids.size() > 1 && contains(ids, "all")) languages.error("'all' must stand alone");
  return contains(ids, "all") ? Strings{} : ids;
}

}  // namespace

std::optional<Metadata> read_problem_yaml(const ReadContext& context) {
  const FileNode entry = context.scan("problem.yaml");
  const std::size_t reported = context.diagnostics.all().size();
  if (!entry && !context.scan("domjudge-problem.ini")) {
    context.diagnostics.error({entry.name}, "a package needs this file");
  }
  if (entry.kind == FileNode::Kind::refused) return std::nullopt;
  const Yaml file = context.load_yaml(entry);
  // An empty file is a legacy package that takes every default; any other must be a map.
  if (!file.is_map()) file.entries();
  if (!file.is_map() && context.diagnostics.all().size() > reported) return std::nullopt;
  const std::optional<Version> version = read_version(file["problem_format_version"]);
  if (!version) return std::nullopt;

  const bool is_ours = context.has("judge.yaml");
  const Severity harmless = is_ours ? Severity::error : Severity::warning;
  check_keys(file, *version, harmless);
  Metadata metadata{.version = *version, .reports_scores = version != Version::legacy};
  if (version == Version::legacy) {
    metadata.is_custom = false;
  } else {
    for (const char* key : {"name", "uuid"}) {
      if (!file[key]) file.warning(fmt::format("the format requires '{}'", key));
    }
    context.read_aside([&] {
      file["uuid"].text();
      file["version"].text();
      file["keywords"].texts();
      check_credits(file, harmless);
    });
  }

  Problem& problem = context.problem;
  read_type(file["type"], metadata, problem);
  context.read_aside([&] { read_titles(file["name"], problem); });
  if (version != Version::current) read_legacy_keys(file, metadata, context);
  read_limits(file["limits"], metadata, context);
  problem.authoring.answers_may_be_hints = !is_ours;
  problem.languages = read_languages(file["languages"]);
  problem.rules.allows_file_writing = file["allow_file_writing"].boolean().value_or(false);
  problem.jury.constants = read_constants(file["constants"]);
  return metadata;
}

void check_persons(const Yaml& persons, Severity unknown_keys) {
  check_named(persons, {"name", "email", "orcid", "kattis"}, unknown_keys);
}

}  // namespace judge::package
