#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "exporting/formats.hpp"

namespace judge::exporting {
namespace {

/// The text of each folder's testdata.yaml, by its path below data/.
using Settings = std::map<fs::path, std::string>;

std::string as_flags(PackageWriter& writer, const Strings& args) {
  std::string flags = join(args, " ");
  if (split_words(flags) != args) writer.refuse("it cannot pass an argument that holds a space");
  return flags;
}

std::string validator_flags(PackageWriter& writer, const TestCase& test) {
  const auto& [for_all, by_name] = test.validator_args;
  if (by_name.empty()) return as_flags(writer, for_all);
  if (writer.problem.authoring.input_validators.size() > 1) {
    writer.refuse("it cannot give each input validator its own 'input_validator_args'");
  }
  return as_flags(writer, by_name.begin()->second);
}

/// Flags are set by folder and inherited, so once any test has some, every folder states its own.
void set_flags(PackageWriter& writer, const Strings& names, std::string_view key,
               const Strings& flags, Settings& settings) {
  if (std::ranges::all_of(flags, [](const std::string& text) { return text.empty(); })) return;
  std::map<fs::path, std::string> by_folder;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const fs::path folder = fs::path(names[i]).parent_path();
    if (by_folder.emplace(folder, flags[i]).first->second == flags[i]) continue;
    writer.refuse(fmt::format("it has one '{}' a folder, but the tests of data/{} differ", key,
                              folder.string()));
  }
  for (const auto& [folder, text] : by_folder) {
    settings[folder] += fmt::format("{}: {}\n", key, yaml_text(text));
  }
}

/// DOMjudge rejects `inf`, which is the default.
std::string range_up_to(double most) {
  return most == unbounded ? "" : fmt::format("range: 0 {}\n", most);
}

/// `all_or_nothing` is the score of the pass-fail group around this one, if there is one.
void set_scoring(PackageWriter& writer, const Strings& names, const TestGroup& group,
                 std::optional<double> all_or_nothing, Settings& settings) {
  if (!group.required.empty()) writer.refuse("it has no 'require_pass'");
  const double most = all_or_nothing.value_or(group.max_score);
  if (group.aggregation == Aggregation::pass_fail) all_or_nothing = most;
  // The format drops the score of a group that is not accepted, so a sum accepts any part.
  std::string& text = settings[group.name];
  text += fmt::format("on_reject: {}\ngrader_flags: first_error {}\n{}",
                      all_or_nothing ? "break" : "continue",
                      group.aggregation == Aggregation::sum ? "sum accept_if_any_accepted" : "min",
                      range_up_to(most));
  if (group.groups.empty() && group.begin < group.end) {
    const double each = all_or_nothing.value_or(writer.problem.tests[group.begin].worth.max_score);
    const std::string score = each == unbounded ? "" : fmt::format("accept_score: {}\n", each);
    text += score;
    // DOMjudge inherits none of these.
    for (std::size_t i = group.begin; i < group.end; ++i) {
      const fs::path folder = fs::path(names[i]).parent_path();
      if (folder != group.name && !contains(settings[folder], score)) settings[folder] += score;
    }
    if (all_or_nothing && writer.checker_mentions("score.txt")) {
      writer.refuse("it cannot mix a checker's score.txt with pass-fail groups");
    }
  }
  for (const TestGroup& inner : group.groups)
    set_scoring(writer, names, inner, all_or_nothing, settings);
}

void set_scoring(PackageWriter& writer, const Strings& names, const TestGroup& root,
                 Settings& settings) {
  if (writer.checker_mentions("score_multiplier.txt")) {
    writer.refuse("it has no score_multiplier.txt");
  }
  if (writer.checker_mentions("score.txt")) {
    writer.note("the checker must now write score.txt for every output that it accepts");
  }
  settings[""] +=
      "on_reject: continue\ngrader_flags: ignore_sample\n" + range_up_to(root.max_score);
  if (fs::exists(writer.folder / "data/sample")) {
    // The checker may score a sample, though that counts for nothing.
    constexpr double any_score = 1e15;
    settings["sample"] += "grader_flags: first_error\naccept_score: 0\n" +
                          range_up_to(writer.checker_mentions("score.txt") ? any_score : 0);
  }
  set_scoring(writer, names, *find_group(root, "secret"), std::nullopt, settings);
}

}  // namespace

std::string write_legacy_data(PackageWriter& writer, const Strings& names) {
  const Problem& problem = writer.problem;
  Strings for_checker, for_validators;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const TestCase& test = problem.tests[i];
    const std::string stem = "data/" + names[i];
    writer.put_test(stem, test, ".ans");
    writer.copy(fs::path(test.input).replace_extension(".interaction"), stem + ".interaction");
    if (!test.hint.empty()) writer.put(stem + ".hint", test.hint + "\n");
    if (!test.description.empty()) writer.put(stem + ".desc", test.description + "\n");
    for_checker.push_back(as_flags(writer, checker_flags(problem, test)));
    for_validators.push_back(validator_flags(writer, test));
  }

  Settings settings;
  const bool shared = std::ranges::count(for_checker, for_checker.at(0)) == std::ssize(for_checker);
  if (!shared) set_flags(writer, names, "output_validator_flags", for_checker, settings);
  set_flags(writer, names, "input_validator_flags", for_validators, settings);
  if (problem.scoring) set_scoring(writer, names, *problem.scoring, settings);
  for (const auto& [folder, text] : settings) {
    if (!text.empty()) writer.put("data" / folder / "testdata.yaml", text);
  }
  return shared ? for_checker[0] : "";
}

}  // namespace judge::exporting
