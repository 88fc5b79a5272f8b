#include "package/icpc/icpc.hpp"

#include "package/links.hpp"

namespace judge::package {
namespace {

std::optional<double> listed_time_limit(const ReadContext& context) {
  if (context.options.listed_time_limit) return context.options.listed_time_limit;
  const Problem& problem = context.problem;
  if (problem.folders.contest.empty()) return std::nullopt;
  const fs::path file = problem.folders.contest / "problems.yaml";
  std::error_code error;
  if (!fs::is_regular_file(file, error) || !may_lead_to(problem, fs::canonical(file)))
    return std::nullopt;
  for (const Yaml& item : Yaml::load(file, file, context.diagnostics).items()) {
    if (item["id"].text() == problem.root.filename().string())
      return item["time_limit"].number(0.001, max_seconds);
  }
  return std::nullopt;
}

/// For a package that states no time limit, the one in the problems.yaml of the contest around it.
void read_contest_time_limit(const ReadContext& context) {
  Problem& problem = context.problem;
  if (!problem.lacks_time_limit) return;
  const std::optional<double> seconds = listed_time_limit(context);
  if (!seconds) return;
  problem.limits.time = Seconds(*seconds);
  problem.lacks_time_limit = false;
  problem.has_contest_time_limit = true;
}

void read_statement_folder(const std::string& folder, const ReadContext& context) {
  const FileNode statements = context.scan(folder);
  for (const FileNode& entry : statements.children) {
    const fs::path stem = entry.path.stem();
    if (entry.is_file() && stem.stem() == "problem" &&
        (stem.has_extension() || folder != "statement") &&
        contains(Strings{".md", ".tex", ".pdf"}, entry.path.extension().string())) {
      context.problem.materials.statements.emplace(
          stem.has_extension() ? stem.extension().string().substr(1) : "en", entry.path);
    }
  }
}

}  // namespace

void read_statements(Version version, const ReadContext& context) {
  context.read_aside([&] {
    read_statement_folder("statement", context);
    if (version == Version::current) return;
    read_statement_folder("problem_statement", context);
    if (!context.problem.materials.statements.empty()) return;
    // DOMjudge's lies at the root.
    for (const char* name : {"problem.pdf", "problem.html", "problem.txt"}) {
      const FileNode file = context.scan(name);
      if (file.is_file()) context.problem.materials.statements.emplace("en", file.path);
    }
  });
}

void read_icpc(const ReadContext& context) {
  const std::optional<Metadata> metadata = read_problem_yaml(context);
  if (!metadata) return;
  read_judge_yaml(context);
  read_contest_time_limit(context);
  read_programs(*metadata, context);
  context.problem.authoring.answers_may_be_hints &= context.problem.checker() != nullptr;
  read_statements(metadata->version, context);
  read_test_data(*metadata, context);
  read_solutions(metadata->version, context);
}

}  // namespace judge::package
