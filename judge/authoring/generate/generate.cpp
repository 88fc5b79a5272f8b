#include "authoring/generate/generate.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <cstdio>
#include <map>
#include <set>

#include "authoring/package_files.hpp"
#include "authoring/validation.hpp"
#include "base/digest.hpp"
#include "package/package.hpp"

namespace judge::authoring {

namespace {

constexpr const char* settings_file = "test_group.yaml";

/// Whether `generate` makes the file with this path inside a package. A link shares another's.
bool is_generated(const fs::path& name, const fs::directory_entry& entry) {
  return (is_within(name, "data/sample") || is_within(name, "data/secret")) &&
         !contains(name.string(), ".files/") && entry.is_regular_file() && !entry.is_symlink() &&
         (name.extension() == ".in" || name.extension() == ".ans" ||
          (name.filename() == settings_file && package::is_generated_settings(read_text(entry))));
}

/// What a renamed subtask leaves behind would be read as a group without settings.
void remove_empty_folders(const fs::path& parent) {
  for (const fs::path& folder : list_folder(parent)) {
    if (!fs::is_directory(fs::symlink_status(folder)) || folder.extension() == ".files") continue;
    remove_empty_folders(folder);
    if (fs::is_empty(folder)) fs::remove(folder);
  }
}

void write_settings(const package::Recipes& recipes, const fs::path& root) {
  for (const auto& [folder, text] : recipes.settings) {
    const fs::path name = fs::path("data") / folder / settings_file;
    if (!fs::exists(fs::symlink_status(root / name))) {
      write_file(root / name, text);
    } else if (folder != "secret" || !contains(read_file(root / name),
                                               trim(text.substr(package::generated_mark.size())))) {
      throw InputError(
          "the subtasks call for a {} of their own, but yours is in the way. Delete it, or {}",
          name.string(),
          folder == "secret"
              ? fmt::format("add '{}' to it", trim(text.substr(package::generated_mark.size())))
              : "give the subtask another name");
    }
  }
}

/// No program's output is an interactor's answer file. So unless judge.yaml names a reference, one
/// that was written for the same input stays, and any other is empty.
Blob interactors_answer(grading::Jury& jury, const Problem& problem, const Blob& input) {
  if (problem.authoring.reference) return jury.answer(input);
  for (const TestCase& old : problem.tests) {
    if (!fs::exists(old.answer) || fs::file_size(old.answer) == 0) continue;
    if (load_test_file(old.input).read() == input.read()) return load_test_file(old.answer);
  }
  return Blob::of("");
}

/// The digest of each generated file, by its name below data/.
std::map<std::string, std::string> data_digests(const fs::path& root) {
  std::map<std::string, std::string> digests;
  walk_package(root, [&](const fs::path& name, const fs::directory_entry& entry) {
    if (!is_generated(name, entry)) return;
    digests[name.lexically_relative("data")] = Digest().add(load_test_file(entry)).hex();
  });
  return digests;
}

/// Returns what is wrong with the test, or "".
std::string make_test(grading::Jury& jury, const Problem& problem, const package::Recipe& recipe,
                      const TestCase& test) {
  Blob input = Blob::of(recipe.text);
  if (recipe.generator) {
    const grading::Generated made = jury.generate(*recipe.generator);
    if (!made.input) return "the generator failed: " + made.failure;
    input = *made.input;
  }
  if (const auto fault = input_fault(jury, problem, test, input)) return "invalid input: " + *fault;
  const Blob answer =
      problem.interactor() ? interactors_answer(jury, problem, input) : jury.answer(input);
  if (!problem.interactor()) {
    const checking::Check check = jury.check(test, {input, answer}, answer);
    if (!check.accepted) return "the checker rejects the reference's answer: " + check.message;
  }
  write_file(test.input, input);
  write_file(test.answer, answer);
  return "";
}

}  // namespace

Draft::Draft(Problem problem, const fs::path& parent, const std::optional<std::string>& seed)
    : problem_(std::move(problem)), copy_(parent) {
  const bool has_own = seed && fs::exists(problem_.root / package::private_recipes_file);
  const char* source = has_own ? package::private_recipes_file : package::recipes_file;
  std::string text = read_text(problem_.root / source, max_test_file_size);
  if (seed) text = package::with_salt(text, *seed);
  Diagnostics diagnostics;
  recipes_ = package::read_recipes(problem_, text, diagnostics, source);
  diagnostics.throw_errors("the recipes have mistakes:");
  if (!problem_.authoring.reference && !problem_.interactor() && recipes_.solution)
    problem_.authoring.reference = {*recipes_.solution};

  copy_package(problem_, copy_.path(), is_generated);
  remove_empty_folders(copy_.path() / "data/secret");
  write_settings(recipes_, copy_.path());
  if (seed) replace_file(copy_.path() / package::recipes_file, text);
  if (has_own) fs::remove(copy_.path() / source);
  for (const package::Recipe& recipe : recipes_.cases) {
    for (const char* ending : {".in", ".ans"}) {
      const fs::path file = copy_.path() / "data" / (recipe.name + ending);
      fs::remove(file);  // It may be a link.
      write_file(file, "");
    }
  }
}

std::size_t Draft::generate(grading::Pool& pool, grading::Observer& observer,
                            Diagnostics& diagnostics) {
  // The copy's empty tests have the settings that the full ones will have.
  Diagnostics reading;
  const Problem shaped =
      package::read_package(copy_.path(), reading, {.time_limit = problem_.limits.time});
  reading.throw_errors("with the tests that the recipes name, the package has mistakes:");
  std::map<std::string, const TestCase*> tests;
  for (const TestCase& test : shaped.tests) tests[test.name] = &test;

  const std::vector<package::Recipe>& cases = recipes_.cases;
  Strings faults(cases.size());
  const grading::Prepared prepared = grading::PreparedProblem::of(problem_);
  const auto make = [&](grading::Lease& lease, std::size_t i) {
    grading::Jury jury(lease, *prepared);
    try {
      faults[i] = make_test(jury, problem_, cases[i], *tests.at(cases[i].name));
    } catch (const InputError& refusal) {
      faults[i] = refusal.what();
    } catch (const JudgeError& error) {
      throw JudgeError(cases[i].name + ": " + error.what());
    }
  };
  pool.for_each(cases.size(), make, &observer);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    if (!faults[i].empty()) diagnostics.error(cases[i].place, cases[i].name + ": " + faults[i]);
  }
  return cases.size();
}

DataChanges Draft::changes() const {
  std::map<std::string, std::string> old = data_digests(problem_.root);
  DataChanges changes;
  for (const auto& [name, digest] : data_digests(copy_.path())) {
    const auto before = old.extract(name);
    if (!before) changes.added.push_back(name);
    if (before && before.mapped() != digest) changes.changed.push_back(name);
  }
  for (const auto& [name, digest] : old) changes.stale.push_back(name);
  return changes;
}

std::optional<fs::path> Draft::replace_data() {
  const fs::path data = problem_.root / "data";
  const std::map<std::string, std::string> fresh = data_digests(copy_.path());
  std::set<std::string> kept;
  for (const auto& [name, digest] : fresh) kept.insert(digest);

  std::optional<fs::path> attic;
  for (const auto& [name, digest] : data_digests(problem_.root)) {
    if (!name.ends_with(".in") || fresh.contains(name) || kept.contains(digest)) continue;
    for (int number = 1; !attic; ++number) {
      const fs::path folder = problem_.root / ".replaced" / std::to_string(number);
      if (!fs::exists(folder)) attic = folder;
    }
    for (const fs::path& file : {fs::path(name), fs::path(name).replace_extension(".ans")}) {
      if (fs::exists(data / file))
        write_file(*attic / file, load_bytes(data / file, max_test_file_size));
    }
  }

  const fs::path made = copy_.path() / "data";
  fs::create_directory(data);
  if (renameat2(AT_FDCWD, made.c_str(), AT_FDCWD, data.c_str(), RENAME_EXCHANGE) == 0) return attic;
  // Network and Windows file systems cannot exchange.
  const fs::path old = copy_.path() / ".old";
  fs::rename(data, old);
  if (rename(made.c_str(), data.c_str()) == 0) return attic;
  fs::rename(old, data);
  fail_system("replace '" + data.string() + "'");
}

void Draft::publish(const fs::path& folder) {
  if (rename(copy_.path().c_str(), folder.c_str()) != 0) fail_system("create " + folder.string());
}

}  // namespace judge::authoring
