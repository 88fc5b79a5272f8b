#include "package/package.hpp"

#include "package/lemon/contest.hpp"
#include "package/links.hpp"
#include "package/read_context.hpp"
#include "package/sites.hpp"
#include "package/unpack.hpp"
#include "package/usable.hpp"

namespace judge::package {
namespace {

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

bool is_unit_test_folder(const ReadContext& context) {
  return context.has("judge.yaml") && has_unit_tests(context);
}

void read_unit_test_package(const ReadContext& context) {
  read_unit_test_folder(context);
  read_statements(Version::current, context);
}

bool is_icpc(const ReadContext& context) {
  return context.has("problem.yaml") || (context.has("data/secret") && !context.has("problem.xml"));
}

bool is_polygon(const ReadContext& context) { return context.has("problem.xml"); }

bool is_anything(const ReadContext& /*context*/) { return true; }

/// What becomes of --checker and --float-tolerance.
enum class NamedChecking {
  refused,
  /// The reader sees to them.
  taken,
  /// With either, the folder is a plain one, whatever configuration lies beside its tests.
  makes_plain
};

struct PackageFormat {
  /// It reports nothing.
  bool (*recognise)(const ReadContext&);
  void (*read)(const ReadContext&);
  NamedChecking named_checking = NamedChecking::refused;
};

/// The first that recognises a package reads it.
constexpr PackageFormat package_formats[] = {
    {is_lemon, read_lemon},
    {is_unit_test_folder, read_unit_test_package, NamedChecking::taken},
    {is_hydro_export, read_hydro},
    {is_icpc, read_icpc},
    {is_polygon, read_polygon},
    {is_hydro_data, read_hydro, NamedChecking::makes_plain},
    {is_luogu, read_luogu, NamedChecking::makes_plain},
    {holds_lemon_contest, ask_for_lemon_file, NamedChecking::makes_plain},
    {is_anything, read_plain_folder, NamedChecking::taken},
};

void read_any_format(const ReadContext& context) {
  const bool names_checking = context.options.checker || context.options.float_tolerance;
  for (const auto& [recognise, read, named_checking] : package_formats) {
    if ((names_checking && named_checking == NamedChecking::makes_plain) || !recognise(context))
      continue;
    if (names_checking && named_checking == NamedChecking::refused) {
      context.diagnostics.error(
          {context.problem.name},
          "--checker and --float-tolerance are for a plain folder of tests; a "
          "package says itself how outputs are checked");
    }
    return read(context);
  }
}

}  // namespace

Problem read_package(const fs::path& folder, Diagnostics& diagnostics, const ReadOptions& options) {
  Problem problem;
  std::error_code error;
  const bool is_part = as_lemon_path(folder).has_value();
  problem.root =
      fs::canonical(is_part ? fs::absolute(on_disk(folder)).parent_path() : folder, error);
  problem.name = problem.root.filename();
  if (is_packed(folder)) {
    unpack(folder, problem);
  } else if (error || !fs::is_directory(problem.root, error)) {
    diagnostics.error({folder},
                      error ? error.message() : "a package must be a folder or an archive");
    return problem;
  }
  problem.title = problem.name;
  if (!is_part && is_contest_folder(problem.root)) {
    diagnostics.error({folder},
                      "this is a contest: name one of its problems, or give its unpacked folder "
                      "alone to 'judge grade' or 'judge serve'");
    return problem;
  }
  find_link_folders(problem, options.link_folder);

  const ReadContext context{problem, diagnostics, options, folder};
  read_any_format(context);
  if (options.needs_data && !diagnostics.has_errors()) check_usable(problem, diagnostics);
  return problem;
}

}  // namespace judge::package
