// What DOMjudge adds to a package: its ini file and .timelimit.

#include <fmt/core.h>

#include "package/icpc/icpc.hpp"

namespace judge::package {
namespace {

constexpr const char* ini_file = "domjudge-problem.ini";

struct IniEntry {
  std::string key;
  std::string value;
  Place place;
};

std::string text_of(const FileNode& file, const ReadContext& context) {
  return context.read_text(file, max_yaml_size).value_or("");
}

std::vector<IniEntry> read_ini(const ReadContext& context) {
  const std::string text = text_of(context.scan(ini_file), context);
  std::vector<IniEntry> entries;
  Place place{ini_file};
  for (const std::string_view line : split_lines(text)) {
    ++place.line;
    const std::size_t equals = line.find('=');
    if (equals == line.npos) continue;
    const std::string_view rest = line.substr(equals + 1);
    const std::string value =
        replace_all(replace_all(rest.substr(0, rest.find(';')), "'", ""), "\"", "");
    entries.push_back({lower_case(trim(line.substr(0, equals))), std::string(trim(value)), place});
  }
  return entries;
}

std::optional<Seconds> read_seconds(std::string_view text, Place place,
                                    const ReadContext& context) {
  const std::optional<double> seconds = parse_decimal(trim(text));
  if (seconds && *seconds >= 0.001 && *seconds <= max_seconds) return Seconds(*seconds);
  context.diagnostics.error(
      std::move(place), "the time limit must be a number of seconds, not '{}'", one_line(text, 40));
  return std::nullopt;
}

bool is_shipped(const std::string& program, const ReadContext& context) {
  std::error_code error;
  return is_file_name(program) &&
         fs::exists(context.problem.root / "output_validators" / program, error);
}

/// On import, the package's own validator takes the place of the server's program that is named.
void read_special(const IniEntry& entry, Metadata& metadata, const ReadContext& context) {
  const auto refuse = [&](std::string_view reason) {
    context.diagnostics.error(entry.place, "'{}' {}", one_line(entry.key), reason);
  };
  const std::string program = one_line(entry.value);
  std::error_code error;
  const bool has_validator =
      metadata.is_custom.value_or(fs::exists(context.problem.root / "output_validator", error));
  if (entry.key == "special_compare") {
    if (is_shipped(entry.value, context)) {
      metadata.is_custom = true;
    } else if (entry.value != "compare" && !has_validator) {
      refuse(
          fmt::format("names '{0}', a program on a DOMjudge server; put its source in "
                      "output_validators/{0}/",
                      program));
    }
  } else if (entry.key != "special_run") {
    refuse("is not supported: it is a setting of a DOMjudge server");
  } else if (entry.value != "run" && !metadata.is_interactive) {
    refuse(
        fmt::format("names '{}', which is not supported unless it is the package's interactor, "
                    "under 'validation: custom interactive'",
                    program));
  } else if (is_shipped(entry.value, context)) {
    const FileNode script = context.scan("output_validators/" + entry.value + "/run");
    if (script.is_file() && fs::file_size(script.path) <= max_yaml_size.count &&
        contains(text_of(script, context), "runpipe")) {
      refuse(
          fmt::format("names '{}', whose 'run' starts DOMjudge's runpipe; make 'run' the "
                      "interactor itself",
                      program));
    }
  }
}

}  // namespace

std::optional<Seconds> read_domjudge_files(Metadata& metadata, const ReadContext& context) {
  const bool has_limit = metadata.version != Version::current;
  std::optional<Seconds> limit;
  for (const IniEntry& entry : read_ini(context)) {
    if (entry.key == "timelimit" && has_limit) {
      limit = read_seconds(entry.value, entry.place, context);
    } else if (entry.key.starts_with("special_") && !entry.value.empty()) {
      read_special(entry, metadata, context);
    }
  }
  const FileNode file = has_limit ? context.scan(".timelimit") : FileNode();
  return file ? read_seconds(text_of(file, context), {file.name}, context) : limit;
}

}  // namespace judge::package
