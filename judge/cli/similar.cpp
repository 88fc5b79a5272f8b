#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/course_options.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "course/problems.hpp"
#include "course/similar_work.hpp"
#include "report/similarity/similarity.hpp"

namespace judge::cli {
namespace {

struct SimilarOptions {
  Strings problems;
  std::string submissions;
  std::optional<std::string> out;
  std::optional<std::size_t> top;
  bool json = false;
  Strings encodings;
  SimilarityOptions similarity;
  RosterOptions roster;
  HostOptions host;
};

/// Only a package's starter code and names of files matter here, so a bare name will do.
Problem package_or_name(const std::string& name, const fs::path& submissions) {
  const bool may_be_bare = is_file_name(name) && !contains(package::bundled_problems(), name);
  if (std::error_code error;
      may_be_bare && (!fs::exists(name, error) || fs::equivalent(name, submissions, error))) {
    return {.name = name, .title = name};
  }
  Diagnostics diagnostics;
  Problem problem =
      package::read_problem(name, {}, diagnostics, {.needs_data = false, .only_judges = true});
  if (may_be_bare && diagnostics.has_errors()) {
    tell(fmt::format("judge: '{}' is not a sound package, so only its name is used", name));
    return {.name = name, .title = name};
  }
  diagnostics.throw_errors(fmt::format("the package '{}' has mistakes:", name));
  return problem;
}

void make_folder_for_page(const fs::path& out) {
  std::error_code error;
  fs::create_directories(out, error);
  if (error) throw InputError("cannot use '{}' for the results: {}", out.string(), error.message());
}

Exit similar(const SimilarOptions& options) {
  std::vector<Problem> problems;
  const intake::Options reading = intake_options(options.encodings);
  for (const std::string& name : options.problems) {
    Problem problem = package_or_name(name, options.submissions);
    if (std::ranges::count(problems, problem.name, &Problem::name) > 0)
      throw InputError("two of the problems are called '{}'", problem.name);
    problems.push_back(std::move(problem));
  }
  if (options.out) course::refuse_overlap(*options.out, {options.submissions}, {});
  const auto roster = options.roster.open(reading.encoding);
  const grading::Languages languages = options.host.load_languages();

  course::SimilaritySetup setup{.ranks_pairs = true};
  setup.read(options.similarity.bases, options.similarity.archives, course::pointers_to(problems),
             languages.all, reading.encoding);
  const intake::Submissions all({{options.submissions}}, course::pointers_to(problems),
                                languages.all, reading);
  ClassResults book = course::with_originals(all);
  if (roster) roster->enrol(book);
  for (const std::string& question : book.attention) tell("judge: " + question);
  const similarity::Findings findings = course::find_similar_work(book, setup);

  const std::size_t top = options.top.value_or(report::default_top_pairs);
  if (options.out) {
    make_folder_for_page(*options.out);
    report::write_similarity(findings, top, *options.out);
  }
  if (options.json) {
    report::similarity_json(findings, top, print);
    return Exit::success;
  }
  print(report::similarity_text(findings, top, output_style()));
  print(options.out ? printable(fmt::format("Open {} to see each pair side by side.\n",
                                            (fs::path(*options.out) / "similarity.html").string()))
                    : "Add --out DIR to see each pair side by side.\n");
  return Exit::success;
}

}  // namespace

void declare_similar(Arguments& arguments) {
  auto* options =
      arguments.command(similar, "similar", "Find the students whose programs are unusually alike",
                        {"similar pots maze puzzle --submissions docs/sample-class --out results",
                         "similar heap --submissions moodle.zip --base starter/ --archive 2025.zip",
                         "similar pots --submissions class --top 0 --json"});
  arguments.required("PROBLEM", options->problems,
                     "A problem's package, or just the name that students gave their files");
  arguments.required("--submissions PATH", options->submissions,
                     "The class's folder or archive, as the course site gave it");
  options->similarity.declare(arguments);
  arguments.whole("--top N", options->top, 0, 1'000'000'000,
                  "How many pairs to list (default: 50); 0 for all that score above 0");
  arguments.flag("--json", options->json, "Print JSON");
  arguments.option("--out DIR", options->out, "Write a page with each pair side by side");
  arguments.option("--roster CSV", options->roster.path, "The class's names and teams");
  arguments.option("--roster-group COLUMN", options->roster.settings.group_column,
                   "Its column of teams");
  arguments.option("--encoding [STUDENT=]NAME", options->encodings,
                   "Of file names and the roster, such as gbk; or of one student's sources");
  arguments.option("--languages FILE", options->host.languages,
                   "Rows to change in or add to the language table");
}

}  // namespace judge::cli
