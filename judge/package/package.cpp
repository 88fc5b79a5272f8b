#include "package/package.hpp"

#include "package/reading.hpp"
#include "package/unpack.hpp"

namespace judge {
namespace {

void read_statements(const std::string& folder, const Reading& reading) {
  const Entry statements = reading.scan(folder);
  for (const Entry& entry : statements.children) {
    const fs::path stem = entry.path.stem();
    if (entry.is_file() && stem.stem() == "problem" &&
        (stem.has_extension() || folder != "statement") &&
        contains(Strings{".md", ".tex", ".pdf"}, entry.path.extension().string())) {
      reading.problem.statements.emplace(
          stem.has_extension() ? stem.extension().string().substr(1) : "en", entry.path);
    }
  }
}

void read_icpc(const Reading& reading) {
  const std::optional<Metadata> metadata = read_problem_yaml(reading);
  if (!metadata) return;
  read_judge_yaml(reading);
  read_programs(*metadata, reading);
  reading.problem.answers_may_be_hints &= reading.problem.checker.has_value();
  read_statements("statement", reading);
  if (metadata->version != Version::current) read_statements("problem_statement", reading);
  read_test_data(*metadata, reading);
  read_examples(metadata->version, reading);
}

void read_any_format(const Reading& reading) {
  const auto has = [&](const char* name) {
    std::error_code error;
    return fs::exists(fs::symlink_status(reading.problem.root / name, error));
  };
  const bool is_icpc = has("problem.yaml") || (has("data/secret") && !has("problem.xml"));
  if (!is_icpc && !has("problem.xml")) return read_plain_folder(reading);
  if (reading.options.checker || reading.options.float_tolerance) {
    reading.diagnostics.error({reading.problem.name},
                              "--checker and --float-tolerance are for a plain folder of tests; a "
                              "package says itself how outputs are checked");
  }
  if (is_icpc) return read_icpc(reading);
  read_polygon(reading);
}

}  // namespace

Problem read_package(const fs::path& folder, Diagnostics& diagnostics, const ReadOptions& options) {
  Problem problem;
  std::error_code error;
  problem.root = fs::canonical(folder, error);
  problem.name = problem.root.filename();
  if (is_packed(folder)) {
    unpack(folder, problem);
  } else if (error || !fs::is_directory(problem.root, error)) {
    diagnostics.error({folder},
                      error ? error.message() : "a package must be a folder or an archive");
    return problem;
  }
  problem.title = problem.name;

  const Reading reading{problem, diagnostics, options};
  read_any_format(reading);
  return problem;
}

}  // namespace judge
