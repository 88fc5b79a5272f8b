#include <fmt/core.h>

#include <cmath>
#include <set>

#include "package/constants.hpp"
#include "package/reading.hpp"

namespace judge {
namespace {

constexpr std::string_view supported_version = "2025-09";
constexpr int max_seconds = 24 * 60 * 60;
constexpr int max_size_units = 1 << 20;

bool has_supported_version(const Yaml& file) {
  const Yaml version = file["problem_format_version"];
  if (!version) {
    file.error(
        fmt::format("without 'problem_format_version: {}' this is a legacy package, and "
                    "those are not supported yet",
                    supported_version));
    return false;
  }
  const std::optional<std::string> text = version.text();
  if (text && text != supported_version) {
    version.error(fmt::format("format version '{}' is not supported yet; only {} is",
                              one_line(*text), supported_version));
  }
  return text == supported_version;
}

void read_type(const Yaml& type, Problem& problem) {
  const Strings unsupported = {"interactive", "multi-pass", "submit-answer"};
  const std::vector<Yaml> items = type.is_list() ? type.items() : std::vector{type};
  if (items.empty()) type.error("'type' must not be an empty list");
  std::set<std::string> seen;
  for (const Yaml& item : items) {
    const auto name =
        item.one_of({"pass-fail", "scoring", "interactive", "multi-pass", "submit-answer"});
    if (!name) continue;
    if (!seen.insert(*name).second) {
      item.error(fmt::format("the type '{}' is repeated", *name));
    } else if (contains(unsupported, *name)) {
      item.error(fmt::format("{} problems are not supported yet", *name));
    }
  }
  if (!seen.contains("scoring")) return;
  if (seen.contains("pass-fail")) type.error("a problem cannot be both pass-fail and scoring");
  problem.scoring.emplace();
}

void read_titles(const Yaml& name, Problem& problem) {
  if (name.is_map()) {
    for (const Yaml& entry : name.entries()) {
      if (const auto title = entry.text()) problem.titles[entry.key()] = *title;
    }
  } else if (const auto title = name.text()) {
    problem.titles["en"] = *title;
  }
  if (problem.titles.empty()) return;
  problem.title =
      problem.titles.contains("en") ? problem.titles["en"] : problem.titles.begin()->second;
}

void read_time_limit(const Yaml& limits, const Reading& reading) {
  TimeMargins& margins = reading.problem.time_margins;
  const Yaml multipliers = limits["time_multipliers"];
  multipliers.allow_keys({"ac_to_time_limit", "time_limit_to_tle"});
  margins.accepted = multipliers["ac_to_time_limit"].number(1, 1000).value_or(margins.accepted);
  margins.too_slow = multipliers["time_limit_to_tle"].number(1, 1000).value_or(margins.too_slow);
  if (const auto resolution = limits["time_resolution"].number(0.001, max_seconds)) {
    margins.resolution = Seconds(*resolution);
  }

  const Yaml limit = limits["time_limit"];
  if (const auto seconds = limit.number(0.001, max_seconds)) {
    reading.problem.limits.time = Seconds(*seconds);
    if (std::abs(std::remainder(*seconds, margins.resolution.count())) > 1e-9) {
      limit.warning(
          fmt::format("'time_limit' should be a multiple of 'time_resolution', which is {}",
                      to_string(margins.resolution)));
    }
  }
  if (reading.options.time_limit) {
    reading.problem.limits.time = *reading.options.time_limit;
  } else if (!limit && reading.options.needs_data) {
    limit.error("inferring a time limit is not supported yet; set 'time_limit' under 'limits'");
  }
}

void read_limits(const Yaml& limits, const Reading& reading) {
  limits.allow_keys({"time_multipliers", "time_limit", "time_resolution", "memory", "output",
                     "code", "compilation_time", "compilation_memory", "validation_time",
                     "validation_memory", "validation_output", "validation_passes"});
  const auto read_size = [&](std::string_view key, Bytes (*unit)(std::uint64_t), Bytes& size) {
    if (const auto count = limits[key].integer(1, max_size_units)) size = unit(*count);
  };
  const auto read_time = [&](std::string_view key, Seconds& time) {
    if (const auto count = limits[key].integer(1, max_seconds)) time = Seconds(*count);
  };
  Problem& problem = reading.problem;
  read_time_limit(limits, reading);
  read_size("memory", mib, problem.limits.memory);
  read_size("output", mib, problem.limits.output);
  read_size("code", kib, problem.max_source_size);
  read_time("compilation_time", problem.compile_limits.time);
  read_size("compilation_memory", mib, problem.compile_limits.memory);
  read_time("validation_time", problem.jury_limits.time);
  read_size("validation_memory", mib, problem.jury_limits.memory);
  read_size("validation_output", mib, problem.jury_limits.output);
  if (const Yaml passes = limits["validation_passes"]) {
    passes.error("'validation_passes' is for multi-pass problems, which are not supported yet");
  }
}

Strings read_languages(const Yaml& languages) {
  const Strings ids = languages.texts().value_or(Strings{"all"});
  if (ids.empty()) languages.error("'languages' must be 'all' or name at least one language");
  if (ids.size() > 1 && contains(ids, "all")) languages.error("'all' must stand alone");
  return contains(ids, "all") ? Strings{} : ids;
}

}  // namespace

bool read_problem_yaml(const Reading& reading) {
  const Entry entry = reading.scan("problem.yaml");
  if (!entry) reading.diagnostics.error({entry.name}, "a package needs this file");
  if (!expect_file(entry, reading.diagnostics)) return false;
  const Yaml file = reading.load_yaml(entry);
  if (!file.is_map()) {
    // This says nothing of a file that did not parse, which has been reported.
    file.required("problem_format_version");
    return false;
  }
  if (!has_supported_version(file)) return false;

  file.allow_keys({"problem_format_version", "type", "name", "uuid", "version", "credits", "source",
                   "license", "rights_owner", "embargo_until", "limits", "keywords", "languages",
                   "allow_file_writing", "constants"});
  for (const char* key : {"name", "uuid"}) {
    if (!file[key]) file.warning(fmt::format("the format requires '{}'", key));
  }
  file["uuid"].text();
  file["version"].text();
  file["keywords"].texts();
  check_credits(file);

  Problem& problem = reading.problem;
  read_type(file["type"], problem);
  read_titles(file["name"], problem);
  read_limits(file["limits"], reading);
  problem.languages = read_languages(file["languages"]);
  problem.allows_file_writing = file["allow_file_writing"].boolean().value_or(false);
  problem.constants = read_constants(file["constants"]);
  return true;
}

}  // namespace judge
