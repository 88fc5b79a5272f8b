#include "package/read_context.hpp"

#include <algorithm>

#include "base/error.hpp"

namespace judge::package {

Yaml ReadContext::peek_yaml(const std::string& name, Diagnostics& faults) const {
  const ReadContext quiet{problem, faults, options};
  return quiet.load_yaml(quiet.scan(name));
}

std::optional<std::string> ReadContext::read_text(const FileNode& file, Bytes most) const {
  try {
    if (expect_file(file, diagnostics)) return judge::read_text(file.path, most);
  } catch (const InputError& error) {
    diagnostics.error({file.name}, error.what());
  }
  return std::nullopt;
}

bool ReadContext::read_aside(const std::function<void()>& step, const IsNeeded& is_needed) const {
  const std::size_t first = diagnostics.all().size();
  step();
  if (!options.only_judges) return false;
  return diagnostics.soften(first,
                            [&](const Place& place) { return !is_needed || !is_needed(place); });
}

void set_interactor(const std::optional<Program>& interactor, const ReadContext& context) {
  if (!interactor) return;
  const BatchTask& read = batch_task(context.problem);
  if (read.io.names_any()) {
    context.diagnostics.error({context.problem.name}, interactive_has_no_files);
  }
  if (context.problem.rules.fails_leaks) {
    context.diagnostics.error({"judge.yaml"},
                              "leaks cannot be looked for in an interactive problem");
  }
  context.problem.task = InteractiveTask{*interactor, read.checker, read.passes};
}

void allow_for_answers(Problem& problem) {
  for (const TestCase& test : problem.tests) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(test.answer, error);
    if (!error) problem.limits.output = std::max(problem.limits.output, Bytes{2 * size});
  }
}

std::vector<Yaml> one_or_many(const Yaml& value) {
  return value.is_scalar() ? std::vector{value} : value.items();
}

FileNode find_entry(const Yaml& value, const ReadContext& context,
                    std::optional<std::string> text) {
  if (!text) text = value.text();
  if (!text) return {};
  fs::path path = fs::path(*text).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  if (path.empty() || path.is_absolute() || *path.begin() == ".." || path == ".") {
    value.error("'{}' must be a path inside the package, relative to its root", one_line(*text));
    return {};
  }
  FileNode entry = context.scan(path);
  if (!entry) value.error("the package has no '{}'", one_line(*text));
  return entry;
}

FileNode find_file(const Yaml& value, const ReadContext& context, const std::string& path) {
  FileNode file = find_entry(value, context, path);
  return expect_file(file, context.diagnostics) ? file : FileNode();
}

Strings read_words(const Yaml& value) {
  return value.is_scalar() ? split_words(*value.text()) : value.texts().value_or(Strings());
}

}  // namespace judge::package
