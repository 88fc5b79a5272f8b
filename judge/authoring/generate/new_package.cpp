#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <random>

#include "authoring/generate/generate.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "package/recipes.hpp"

namespace judge::authoring {
namespace {

constexpr std::size_t max_new_subtasks = 20;
constexpr std::string_view starter_uuid = "00000000-0000-4000-8000-000000000000";

/// The starter's uuid has the fixed digits of version 4, and a 0 for each random one.
std::string random_uuid() {
  std::random_device entropy;
  std::string uuid(starter_uuid);
  for (char& digit : uuid) {
    if (digit == '0') digit = "0123456789abcdef"[entropy() % 16];
  }
  return uuid;
}

void make_empty_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::exists(folder, error) && !(fs::is_directory(folder) && list_folder(folder).empty())) {
    throw InputError("'{}' exists and is not an empty folder", folder.string());
  }
  fs::create_directories(folder, error);
  if (error) throw InputError("cannot create '{}': {}", folder.string(), error.message());
}

/// The text of each file, by its path in the package.
using PackageFiles = std::map<std::string, std::string>;

PackageFiles load_template(const fs::path& folder, const std::string& language) {
  if (!fs::is_directory(folder / language)) {
    throw JudgeError("the installation has no '{}'", (folder / language).string());
  }
  PackageFiles files;
  for (const fs::path& layer : {folder / "common", folder / language}) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(layer)) {
      if (entry.is_directory()) continue;
      const std::string text = replace_all(read_file(entry), starter_uuid, random_uuid());
      files[entry.path().lexically_relative(layer)] =
          replace_all(text, ".ENDING", language == "cpp" ? ".cpp" : ".py");
    }
  }
  return files;
}

std::vector<int> parse_subtask_points(std::string_view text) {
  const Strings words = split_words(replace_all(text, ",", " "));
  std::vector<int> points;
  for (const std::string& word : words) {
    if (word.size() > 6 || word.find_first_not_of("0123456789") != word.npos) break;
    points.push_back(std::stoi(word));
  }
  if (points.size() != words.size() || points.size() > max_new_subtasks ||
      std::ranges::count(points, 0) == std::ssize(points)) {
    throw InputError(
        "--subtasks takes the whole points of up to {} subtasks, such as 30,30,40, not '{}'",
        max_new_subtasks, one_line(text));
  }
  return points;
}

std::string subtask_name(std::size_t index, std::size_t count) {
  if (count == 1 || count > 3) return fmt::format("Subtask {}", index + 1);
  return index == 0 ? "Small" : index + 1 == count ? "Large" : "Medium";
}

/// The template's secret tests become the last subtask. In every template N is at most 1000, and
/// the validator knows it as `max_n`.
std::string with_subtasks(const std::string& recipes, const std::vector<int>& points) {
  const std::size_t seed = recipes.find(" {seed");
  const std::size_t name = recipes.rfind(' ', seed - 1) + 1;
  const std::string generator = recipes.substr(name, seed - name);
  std::string text =
      "\n# A subtask earns its points if all its tests pass. Students see its name.\nsubtasks:\n";
  for (std::size_t i = 0; i < points.size(); ++i) {
    text +=
        fmt::format("  - name: {}\n    points: {}\n", subtask_name(i, points.size()), points[i]);
    if (i + 1 == points.size()) break;
    const double share = static_cast<double>(i) / static_cast<double>(points.size() - 1);
    const long most = std::lround(10 * std::pow(100, share));
    text += fmt::format(
        "    validator_args: [max_n={1}]\n    data:\n      - random: {0} {{seed}} {2}\n      - "
        "random: {0} {{seed}} {1}\n",
        generator, most, most / 2);
  }
  return replace_all(recipes, "  secret:\n", text);
}

void add_subtasks(PackageFiles& files, const std::vector<int>& points) {
  if (!files.contains(package::recipes_file)) {
    throw InputError("--subtasks has no use with unit tests, which have 'points' in judge.yaml");
  }
  files[package::recipes_file] = with_subtasks(files[package::recipes_file], points);
  files["problem.yaml"] = replace_all(files["problem.yaml"], "pass-fail", "scoring");
  std::erase_if(files, [](const auto& file) {
    return file.first.starts_with("data/") && !file.first.ends_with(".interaction");
  });
}

}  // namespace

void write_new_package(const fs::path& template_folder, const std::string& language,
                       const std::optional<std::string>& subtasks, const fs::path& folder) {
  PackageFiles files = load_template(template_folder, language);
  if (subtasks) add_subtasks(files, parse_subtask_points(*subtasks));
  make_empty_folder(folder);
  for (const auto& [name, text] : files) write_file(folder / name, text);
}

}  // namespace judge::authoring
