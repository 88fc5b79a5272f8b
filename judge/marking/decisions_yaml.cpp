#include "marking/decisions_yaml.hpp"

#include <fmt/core.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/yaml.hpp"

namespace judge::marking {
namespace {

constexpr std::string_view empty_decisions_file =
    "# Written by `judge decide` and the teacher's pages. You may edit it.\n"
    "# `seen` ties a decision to the files that it was made about; without it, it holds for any.\n"
    "version: 1\n"
    "decisions:\n";

Decision read_decision(const Yaml& entry) {
  Strings keys = option_names();
  keys.insert(keys.end(), {"student", "problem", "seen"});
  entry.allow_keys(keys);
  if (!entry.is_map()) return {};
  Decision decision{.student = entry.required("student").text().value_or(""),
                    .problem = entry["problem"].text().value_or(""),
                    .seen = entry["seen"].text().value_or(""),
                    .place = entry.place()};
  for (const std::string& option : option_names()) {
    const Yaml value = entry[option];
    try {
      if (!is_flag(option) || value.boolean().value_or(false)) decision.set(option, value.text());
    } catch (const InputError& mistake) {
      value.error(mistake.what());
    }
  }
  if (const std::string fault = fault_in(decision); !fault.empty()) entry.error(fault);
  return decision;
}

std::string yaml_scalar(const std::string& text) {
  YAML::Emitter out;
  out << text;
  return out.c_str();
}

std::string entry_text(const Decision& decision, const std::string& indent) {
  if (decision.is_empty()) return "";
  std::string text = fmt::format("{}- student: {}\n", indent, yaml_scalar(decision.student));
  const auto put = [&](const std::string& key, const std::string& value) {
    text += fmt::format("{}  {}: {}\n", indent, key, yaml_scalar(value));
  };
  if (!decision.problem.empty()) put("problem", decision.problem);
  for (const auto& [option, value] : decision.options()) put(option, value);
  if (!decision.seen.empty()) put("seen", decision.seen);
  return text;
}

std::string whole_file(const Decisions& decisions) {
  std::string text(empty_decisions_file);
  for (const Decision& decision : decisions) text += entry_text(decision, "  ");
  return text;
}

/// `text` without the lines of `entries[index]`, but for its comments, and then `decision`.
std::string edited_in_place(std::string_view text, const Decisions& entries, std::size_t index,
                            const Decision& decision) {
  const std::vector<std::string_view> lines = split_lines(text);
  const auto start_of = [&](std::size_t entry) {
    return entry < entries.size() ? static_cast<std::size_t>(entries[entry].place.line - 1)
                                  : lines.size();
  };
  std::string edited, indent = "  ";
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (i == start_of(0)) indent = lines[i].substr(0, lines[i].find_first_not_of(' '));
    if (i >= start_of(index) && i < start_of(index + 1) && !trim(lines[i]).starts_with('#'))
      continue;
    edited.append(lines[i]).push_back('\n');
  }
  return edited + entry_text(decision, indent);
}

}  // namespace

Decisions parse_decisions(std::string_view text, const std::string& name) {
  Diagnostics diagnostics;
  const Yaml root = Yaml::parse(text, name, diagnostics);
  root.allow_keys({"version", "decisions"});
  if (root["version"].integer(1, 1000).value_or(1) > 1) {
    root["version"].error("this version needs a newer judge");
  }
  Decisions decisions;
  std::map<std::pair<std::string, std::string>, int> lines;
  for (const Yaml& entry : root["decisions"].items()) {
    const Decision& decision = decisions.emplace_back(read_decision(entry));
    const auto [first, is_new] =
        lines.try_emplace({decision.student, decision.problem}, decision.place.line);
    if (!is_new && !decision.student.empty()) {
      entry.error(fmt::format("line {} is about the same student and problem; join the two",
                              first->second));
    }
  }
  diagnostics.throw_errors("the decisions have mistakes:");
  return decisions;
}

std::string with_decision(std::string_view text, const std::string& name,
                          const Decision& decision) {
  Decisions decisions = parse_decisions(text, name);
  const auto old = std::ranges::find_if(decisions, [&](const Decision& other) {
    return other.student == decision.student && other.problem == decision.problem;
  });
  std::string edited = edited_in_place(text, decisions, old - decisions.begin(), decision);
  if (old != decisions.end()) decisions.erase(old);
  decisions.push_back(decision);
  std::string plain = whole_file(decisions);
  try {
    if (whole_file(parse_decisions(edited, name)) == plain) return edited;
  } catch (const InputError&) {
    return plain;  // It is new, or laid out in a way that lines cannot be added to.
  }
  return plain;
}

}  // namespace judge::marking
