#include "package/subtasks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "package/read_context.hpp"

namespace judge::package {
namespace {

constexpr std::size_t max_subtask_name = 100;
constexpr std::int64_t max_subtask_points = 1'000'000;

/// The number keeps the order, as groups sort by their folders.
std::string subtask_folder(std::string_view name, std::size_t number, std::size_t total) {
  std::string letters = lower_case(name);
  std::ranges::replace_if(
      letters, [](unsigned char byte) { return std::isalnum(byte) == 0; }, ' ');
  Strings words = split_words(letters);
  words.insert(words.begin(), fmt::format("{:0{}}", number, std::to_string(total).size()));
  return "secret/" + join(words, "-");
}

std::string list_line(std::string_view key, const Yaml& value, const Strings& items) {
  Strings quoted;
  quoted.reserve(items.size());
  for (const std::string& item : items) {
    if (item != one_line(item, item.size() + 1))
      value.error("an argument is one line of plain text");
    quoted.push_back(fmt::format("'{}'", replace_all(item, "'", "''")));
  }
  return items.empty() ? "" : fmt::format("{}: [{}]\n", key, join(quoted, ", "));
}

Strings needed_folders(const Yaml& value, const std::vector<Subtask>& earlier) {
  Strings folders;
  for (const std::string& name : value.texts().value_or(Strings())) {
    const auto needed = std::ranges::find(earlier, name, &Subtask::name);
    if (needed == earlier.end()) {
      value.error(fmt::format("no subtask before this one is called '{}'", one_line(name)));
    } else if (needed->entry["scoring"].text() == "each") {
      value.error(fmt::format("'{}' has 'scoring: each', so no other can need it", name));
    } else {
      folders.push_back(needed->folder);
    }
  }
  return folders;
}

}  // namespace

bool is_generated_settings(std::string_view text) {
  return without_bom(text).starts_with(trim(generated_mark));
}

std::vector<Subtask> read_subtasks(const Yaml& list, const Problem& problem) {
  const std::vector<Yaml> entries = list.items();
  if (!entries.empty() && !problem.scoring) {
    list.error("subtasks need 'type: scoring' in problem.yaml");
  }
  std::vector<Subtask> subtasks;
  for (const Yaml& entry : entries) {
    entry.allow_keys(
        {"name", "points", "validator_args", "checker_args", "scoring", "needs", "data"});
    if (!entry.is_map()) continue;
    const std::string name = join(split_words(entry.required("name").text().value_or("?")), " ");
    if (name.empty() || name != one_line(name, max_subtask_name)) {
      entry["name"].error(fmt::format("a name is 1 to {} bytes of text", max_subtask_name));
    } else if (std::ranges::count(subtasks, name, &Subtask::name) > 0) {
      entry["name"].error(fmt::format("another subtask is called '{}'", name));
    }
    const std::int64_t points = entry.required("points").integer(0, max_subtask_points).value_or(0);
    const bool scores_each = entry["scoring"].one_of({"all", "each"}) == "each";
    std::string settings = fmt::format(
        "{}{}{}\nmax_score: {}\nscore_aggregation: {}\n{}{}{}", generated_mark, subtask_comment,
        name, points, scores_each ? "sum" : "pass-fail",
        list_line("input_validator_args", entry["validator_args"],
                  read_words(entry["validator_args"])),
        list_line("output_validator_args", entry["checker_args"],
                  read_words(entry["checker_args"])),
        list_line("require_pass", entry["needs"], needed_folders(entry["needs"], subtasks)));
    subtasks.push_back({subtask_folder(name, subtasks.size() + 1, entries.size()), name, points,
                        std::move(settings), entry});
  }
  return subtasks;
}

std::string moved_to_subtask(const std::string& test_name, const std::vector<Subtask>& subtasks) {
  const fs::path name = test_name;
  if (*name.begin() != "secret") return test_name;
  const std::string old = *std::next(name.begin());
  const auto words_of = [](const std::string& leaf) {
    return leaf.substr(std::min(leaf.find_first_not_of("0123456789-"), leaf.size()));
  };
  const auto number_of = [](const std::string& leaf) {
    return parse_decimal(leaf.substr(0, leaf.find('-')));
  };
  const Subtask* home = &subtasks.back();
  int best = 0;
  for (const Subtask& subtask : subtasks) {
    const std::string leaf = fs::path(subtask.folder).filename();
    const int likeness =
        2 * int(words_of(leaf) == words_of(old)) + int(number_of(leaf) == number_of(old));
    if (likeness <= best) continue;
    best = likeness;
    home = &subtask;
  }
  return home->folder / name.filename();
}

}  // namespace judge::package
