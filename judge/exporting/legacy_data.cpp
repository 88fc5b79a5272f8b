#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "exporting/icpc_parts.hpp"
#include "exporting/writers.hpp"

namespace judge {
namespace {

/// The text of each folder's testdata.yaml, by its path below data/.
using Settings = std::map<fs::path, std::string>;

std::string as_flags(Parcel& parcel, const Strings& args) {
  std::string flags = join(args, " ");
  if (split_words(flags) != args) parcel.refuse("it cannot pass an argument that holds a space");
  return flags;
}

std::string validator_flags(Parcel& parcel, const TestCase& test) {
  const auto& [for_all, by_name] = test.validator_args;
  if (by_name.empty()) return as_flags(parcel, for_all);
  if (parcel.problem.input_validators.size() > 1) {
    parcel.refuse("it cannot give each input validator its own 'input_validator_args'");
  }
  return as_flags(parcel, by_name.begin()->second);
}

/// Flags are set by folder and inherited, so once any test has some, every folder states its own.
void set_flags(Parcel& parcel, const Strings& names, std::string_view key, const Strings& flags,
               Settings& settings) {
  if (std::ranges::all_of(flags, [](const std::string& text) { return text.empty(); })) return;
  std::map<fs::path, std::string> by_folder;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const fs::path folder = fs::path(names[i]).parent_path();
    if (by_folder.emplace(folder, flags[i]).first->second == flags[i]) continue;
    parcel.refuse(fmt::format("it has one '{}' a folder, but the tests of data/{} differ", key,
                              folder.string()));
  }
  for (const auto& [folder, text] : by_folder) {
    settings[folder] += fmt::format("{}: {}\n", key, yaml_text(text));
  }
}

/// `all_or_nothing` is the score of the pass-fail group around this one, if there is one.
void set_scoring(Parcel& parcel, const TestGroup& group, std::optional<double> all_or_nothing,
                 Settings& settings) {
  if (!group.required.empty()) parcel.refuse("it has no 'require_pass'");
  const double most = all_or_nothing.value_or(group.max_score);
  if (group.aggregation == Aggregation::pass_fail) all_or_nothing = most;
  // The format drops the score of a group that is not accepted, so a sum accepts any part.
  std::string& text = settings[group.name];
  text += fmt::format("on_reject: {}\ngrader_flags: first_error {}\nrange: 0 {}\n",
                      all_or_nothing ? "break" : "continue",
                      group.aggregation == Aggregation::sum ? "sum accept_if_any_accepted" : "min",
                      most);
  if (group.groups.empty() && group.begin < group.end) {
    const double each = all_or_nothing.value_or(parcel.problem.tests[group.begin].worth.max_score);
    if (each != unbounded) text += fmt::format("accept_score: {}\n", each);
    if (all_or_nothing && parcel.checker_mentions("score.txt")) {
      parcel.refuse("it cannot mix a checker's score.txt with pass-fail groups");
    }
  }
  for (const TestGroup& inner : group.groups) set_scoring(parcel, inner, all_or_nothing, settings);
}

void set_scoring(Parcel& parcel, const TestGroup& root, Settings& settings) {
  if (parcel.checker_mentions("score_multiplier.txt")) {
    parcel.refuse("it has no score_multiplier.txt");
  }
  if (parcel.checker_mentions("score.txt")) {
    parcel.note("the checker must now write score.txt for every output that it accepts");
  }
  settings[""] += fmt::format("on_reject: continue\ngrader_flags: ignore_sample\nrange: 0 {}\n",
                              root.max_score);
  if (fs::exists(parcel.folder / "data/sample")) {
    settings["sample"] += "grader_flags: first_error\naccept_score: 0\nrange: 0 inf\n";
  }
  set_scoring(parcel, *find_group(root, "secret"), std::nullopt, settings);
  parcel.note("scores stay the same, but the format calls a submission accepted if it earns any");
}

}  // namespace

std::string write_legacy_data(Parcel& parcel) {
  const Problem& problem = parcel.problem;
  const Strings names = data_names(problem);
  Strings for_checker, for_validators;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const TestCase& test = problem.tests[i];
    const std::string stem = "data/" + names[i];
    parcel.put_test(stem, test, ".ans");
    parcel.copy(fs::path(test.input).replace_extension(".interaction"), stem + ".interaction");
    if (!test.hint.empty()) parcel.put(stem + ".hint", test.hint + "\n");
    if (!test.description.empty()) parcel.put(stem + ".desc", test.description + "\n");
    for_checker.push_back(as_flags(parcel, checker_flags(problem, test)));
    for_validators.push_back(validator_flags(parcel, test));
  }

  Settings settings;
  const bool shared = std::ranges::count(for_checker, for_checker.at(0)) == std::ssize(for_checker);
  if (!shared) set_flags(parcel, names, "output_validator_flags", for_checker, settings);
  set_flags(parcel, names, "input_validator_flags", for_validators, settings);
  if (problem.scoring) set_scoring(parcel, *problem.scoring, settings);
  for (const auto& [folder, text] : settings) parcel.put("data" / folder / "testdata.yaml", text);
  return shared ? for_checker[0] : "";
}

}  // namespace judge
