
#include <fmt/core.h>

#include <optional>
#include <set>

#include "exporting/formats.hpp"
#include "exporting/icpc_parts.hpp"
#include "package/recipes.hpp"

namespace judge::exporting {
namespace {

/// BAPCtools reads only TeX.
void add_tex_statements(PackageWriter& writer) {
  for (const auto& [language, path] : writer.problem.materials.statements) {
    const std::string name = "statement/problem." + language + ".tex";
    if (path.extension() != ".md" || fs::exists(writer.folder / name)) continue;
    writer.put(name, tex_statement(writer, language, path, name));
  }
  for (const auto& [language, path] : writer.problem.materials.statements) {
    if (fs::exists(writer.folder / ("statement/problem." + language + ".tex"))) continue;
    writer.note(fmt::format("BAPCtools needs a statement/problem.{}.tex", language));
  }
}

/// BAPCtools changes the samples' case and spacing and wants them accepted, unless this file says
/// otherwise. Nothing tells us that a checker allows either; no judged test is affected.
void declare_strictness(PackageWriter& writer) {
  const Problem& problem = writer.problem;
  const fs::path folder = "data/valid_output";
  if (problem.interactor() || problem.tests.empty() || fs::exists(writer.folder / folder)) return;
  const Strings flags = problem.checker() ? Strings{"case_sensitive", "space_change_sensitive"}
                                          : checker_flags(problem, problem.tests[0]);
  if (flags.empty()) return;
  writer.put(folder / "test_group.yaml", "output_validator_args: " + yaml_list(flags) + "\n");
}

/// `lines` as the first entries of the map `parent` in `text`; nothing unless that is a block.
std::optional<std::string> with_entries(std::string_view text, const Yaml& parent,
                                        const Strings& lines) {
  if (!parent.is_map() || parent.entries().empty()) return std::nullopt;
  const Yaml first = parent.entries().front();
  std::string result;
  for (int number = 1; const std::string_view line : split_lines(text)) {
    if (number++ == first.place().line) {
      const std::string_view indent = line.substr(0, line.find_first_not_of(' '));
      if (first.place().line == parent.place().line || trim(line).starts_with('{'))
        return std::nullopt;
      for (const std::string& added : lines) result.append(indent).append(added).append("\n");
    }
    result.append(line).append("\n");
  }
  return result;
}

/// Repeats data/`folder`/test_group.yaml in the recipes, and says whether they now have it.
bool repeat_in_recipes(const PackageWriter& writer, const std::string& folder) {
  const std::string text = read_text(writer.folder / package::recipes_file);
  Diagnostics ignored;
  const Yaml data = Yaml::parse(text, package::recipes_file, ignored)["data"];
  if (data[folder]["test_group.yaml"]) return true;
  const std::string settings = read_text(writer.folder / "data" / folder / "test_group.yaml");
  Strings lines = {"test_group.yaml:"};
  for (const std::string_view line : split_lines(settings)) {
    if (trim(line) != "---") lines.push_back("  " + std::string(line));
  }
  if (!data[folder]) {
    for (std::string& line : lines) line.insert(0, "  ");
    lines.insert(lines.begin(), folder + ":");
  }
  const auto changed = with_entries(text, data[folder] ? data[folder] : data, lines);
  if (changed) writer.put(package::recipes_file, *changed);
  return changed.has_value();
}

bool comes_from_a_recipe(const fs::path& name) {
  const std::string leaf = name.filename();
  return (*name.begin() == "sample" || *name.begin() == "secret") &&
         contains(Strings{".in", ".ans", ".interaction"}, name.extension().string()) &&
         !leaf.starts_with(package::saved_case_prefix) &&
         !leaf.starts_with(package::hardening_case_prefix);
}

/// `bt generate` removes each file of data/ that the recipes do not make, and `bt run` calls it.
void protect_from_generate(PackageWriter& writer) {
  if (!fs::exists(writer.folder / package::recipes_file)) return;
  const fs::path data = writer.folder / "data";
  std::set<fs::path> lost;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(data)) {
    const fs::path name = entry.path().lexically_relative(data);
    if (entry.is_regular_file() && !comes_from_a_recipe(name)) lost.insert(name);
  }
  for (const std::string folder : {"sample", "secret", "valid_output"}) {
    const fs::path settings = fs::path(folder) / "test_group.yaml";
    if (lost.contains(settings) && repeat_in_recipes(writer, folder)) lost.erase(settings);
  }
  if (lost.empty()) return;
  writer.note(fmt::format(
      "'bt generate' would remove {} that no recipe makes, such as data/{}: use 'bt run -G'",
      counted(lost.size(), "file"), lost.begin()->string()));
}

}  // namespace

void suit_bapctools(PackageWriter& writer) {
  add_tex_statements(writer);
  if (writer.problem.scoring)
    return writer.note("BAPCtools does not open a problem of type 'scoring'");
  declare_strictness(writer);
  protect_from_generate(writer);
}

}  // namespace judge::exporting
