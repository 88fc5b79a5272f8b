#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/course_options.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "course/assignment_file.hpp"
#include "course/grade_class.hpp"
#include "course/import.hpp"
#include "course/open_class.hpp"
#include "course/problems.hpp"
#include "course/publish.hpp"
#include "course/snapshots.hpp"
#include "explaining/explain.hpp"
#include "package/lemon/contest.hpp"
#include "report/text/text.hpp"

namespace judge::cli {
namespace {

struct GradeOptions {
  Strings problems;
  std::optional<std::string> submissions;
  std::string out;
  Strings encodings;
  bool strict = false;
  CreditOptions credit;
  bool explain = false;
  bool ranks_similar = false;
  SimilarityOptions similarity;
  report::Disclosure disclosure;
  RosterOptions roster;
  QueueOptions queue;
  ProblemOptions reading;
  HostOptions host;
};

void require_downloads(const marking::Assignment& assignment) {
  for (const marking::AssignedProblem& entry : assignment.problems) {
    if (!assignment.submissions.empty() || entry.submissions) continue;
    if (const auto contest = package::lemon_contest_in(entry.path)) {
      throw InputError("this is a LemonLime contest; name its file, '{}'",
                       one_line(contest->string()));
    }
    throw InputError(entry.place.file.empty() || entry.is_of_contest
                         ? "--submissions is required (see 'judge grade --help')"
                         : to_string(Diagnostic{Severity::error, entry.place,
                                                "no download is named for this problem; add "
                                                "'submissions', or pass --submissions"}));
  }
}

/// Work that is in the ledger already is judged with the options that it was, unless they are
/// given.
void inherit_options(marking::Assignment& assignment, const marking::Assignment& earlier) {
  if (!assignment.languages) assignment.languages = earlier.languages;
  for (marking::AssignedProblem& problem : assignment.problems) {
    problem.snapshot.path = course::lasting_path(problem.path);
    for (const marking::AssignedProblem& old : earlier.problems) {
      if (old.snapshot.path != problem.snapshot.path) continue;
      problem.snapshot.flags = problem.snapshot.flags.over(old.snapshot.flags);
    }
    if (problem.snapshot.credit == Credit::partial && !earlier.problems.empty()) {
      problem.snapshot.credit = earlier.problems[0].snapshot.credit;
    }
  }
}

marking::Assignment assignment_of(const GradeOptions& options) {
  marking::Assignment assignment = course::read_arguments(options.problems);
  if (options.submissions) assignment.submissions = {*options.submissions};
  if (options.roster.path) assignment.roster = *options.roster.path;
  if (options.host.languages) assignment.languages = fs::absolute(*options.host.languages);
  for (marking::AssignedProblem& problem : assignment.problems) {
    if (options.submissions) problem.submissions.reset();
    problem.snapshot = {.flags = options.reading, .credit = options.credit.chosen()};
  }
  if (course::downloads_of(assignment).empty() && storage::Ledger::is_in(options.out)) {
    const storage::Ledger ledger{storage::ResultsFolder(options.out)};
    const marking::Gradebook book = ledger.gradebook();
    if (book.record().opened || !book.record().intake.submitters.empty()) {
      inherit_options(assignment, book.assignment());
      return assignment;
    }
  }
  require_downloads(assignment);
  return assignment;
}

/// Settles the problems, and gives each its snapshot.
std::vector<grading::Prepared> prepare(marking::Assignment& assignment,
                                       std::vector<Problem>& problems, grading::Engine& engine,
                                       const fs::path& folder) {
  std::vector<grading::Prepared> prepared;
  for (Problem& problem : problems) {
    settle_time_limit(engine.scheduler, problem, folder);
    marking::Snapshot& snapshot = assignment.problems[prepared.size()].snapshot;
    const grading::Prepared& ready = prepared.emplace_back(grading::PreparedProblem::of(problem));
    snapshot.max_score = max_score(problem);
    grading::Lease lease(engine.pool);
    // A problem without a key will give a judge error, which says why.
    lease.attempt([&] {
      snapshot.key = course::snapshot_key(lease, *ready, snapshot.credit, assignment.languages);
    });
    snapshot.copy =
        course::keep_copy(problem, snapshot, folder, course::download_paths(assignment), true);
  }
  return prepared;
}

bool has_judge_error(const Student& student) {
  return std::ranges::any_of(
      student.work, [](const HandIn& hand_in) { return hand_in.result.verdict == Verdict::je; });
}

void print_summary(const ClassResults& results, const std::optional<Work>& explaining,
                   const fs::path& folder) {
  print(report::class_text(results, output_style()));
  if (explaining) {
    print(fmt::format("To explain, compiled {} and ran {}; a search stops at {} inputs or {}.\n",
                      explaining->compiled, explaining->ran, explaining::explaining_budget.runs,
                      to_string(explaining::explaining_budget.time)));
  }
  Strings beside;
  for (const char* name :
       {"grades.csv", "roster.csv", "moodle-feedback.zip", "canvas-comments.zip"}) {
    if (fs::exists(folder / name)) beside.emplace_back(name);
  }
  print(printable(fmt::format("Open {}; {} and feedback/ are beside it.\n",
                              (folder / "index.html").string(), join(beside, ", "))));
  if (fs::exists(folder / "similarity.html"))
    print("The most similar pairs are in similarity.html.\n");
  if (!results.upload_steps.empty()) print("\n" + output_style().bold("To upload:") + "\n");
  for (std::size_t i = 0; i < results.upload_steps.size(); ++i) {
    print(printable(fmt::format("  {}. {}\n", i + 1, results.upload_steps[i])));
  }
}

Exit grade(GradeOptions options) {
  Notices notices = queue_notices();
  course::ClassGrading how{.queue = options.queue.open(options.out), .notices = notices};
  course::Opening opening{assignment_of(options)};
  marking::Assignment& assignment = opening.assignment;
  std::vector<Problem> problems = course::open_problems(assignment, tell);
  const std::vector<const Problem*> listed = course::pointers_to(problems);
  Strings inputs;
  for (const marking::AssignedProblem& problem : assignment.problems)
    inputs.push_back(problem.path);
  if (assignment.roster) inputs.push_back(*(options.roster.path = *assignment.roster));
  course::refuse_overlap(options.out, course::download_paths(assignment), inputs);
  const intake::Options reading =
      intake_options(options.encodings, options.strict || assignment.is_strict);
  opening.roster = options.roster.open(reading.encoding);
  options.host.languages = assignment.languages;
  const grading::Languages languages = options.host.load_languages();
  course::SimilaritySetup similarity{options.ranks_similar || !options.similarity.archives.empty()};
  similarity.read(options.similarity.bases, options.similarity.archives, listed, languages.all,
                  reading.encoding);
  std::optional<intake::Submissions> download;
  if (const auto downloads = course::downloads_of(assignment); !downloads.empty()) {
    download.emplace(downloads, listed, languages.all, reading);
  }

  const storage::ResultsFolder folder(options.out);
  storage::Ledger ledger(folder);
  storage::ResultsStore store(folder.store());
  const auto engine =
      options.host.start(languages, course::secrets_of(assignment, problems, options.out));
  how.problems = prepare(assignment, problems, *engine, folder.path());
  if (download) {
    opening.import = [&](const marking::Decisions& decisions) {
      return course::import_download(*download, decisions, languages.all, ledger);
    };
  }
  for (const std::string& line : course::open_class(ledger, opening)) tell("judge: " + line);
  download.reset();
  course::drop_other_copies(folder.path(), assignment);
  course::import_replacements(ledger, listed, languages.all);

  const Work work =
      course::grade_class(ledger, engine->scheduler, store, how, *progress_bar("Grading"));
  explaining::Explained explained;
  if (options.explain) {
    explained =
        course::explain_class(ledger, engine->pool, store, how, *progress_bar("Explaining"));
  }
  ClassResults results = course::class_results(listed, ledger);
  results.isolation = engine->pool.isolation();
  results.work = work;
  std::ranges::move(explained.notes, std::back_inserter(results.attention));
  std::ranges::move(explained.remarks, std::back_inserter(results.notices));
  course::publish(results, ledger, folder, similarity, options.disclosure);
  print_summary(results, options.explain ? std::optional(explained.work) : std::nullopt,
                folder.path());
  return std::ranges::any_of(results.students, has_judge_error) ? Exit::judge_error : Exit::success;
}

}  // namespace

void declare_grade(Arguments& arguments) {
  auto* options = arguments.command(
      grade, "grade", "Grade a class, and write its grades, report and feedback",
      {"grade pots maze puzzle --submissions docs/sample-class --out results",
       "grade week3.yaml --out week3",
       "grade pots --submissions moodle.zip --roster worksheet.csv --out week3",
       "grade puzzle --submissions contest.zip --strict --io files --encoding gbk --out day2"});
  arguments.required(
      "PROBLEM", options->problems,
      "An assignment's .yaml, a contest's folder or .cdf, or problems by name or path");
  arguments.option("--submissions PATH", options->submissions,
                   "The class's folder or archive, as the course site gave it");
  arguments.required("--out DIR", options->out, "Where the results go; the same DIR regrades");
  options->roster.declare(arguments);
  arguments.option("--encoding [STUDENT=]NAME", options->encodings,
                   "Of file names and the roster, such as gbk; or of one student's sources");
  arguments.flag("--strict", options->strict, "Apply contest rules on files' names and places");
  options->credit.declare(arguments);
  arguments.flag("--explain", options->explain,
                 "Look for small failing inputs, slips, and the lines of crashes");
  arguments.flag("--reveal-secret", options->disclosure.reveal_secret,
                 "Show students the secret tests that they failed");
  arguments.flag("--similarity", options->ranks_similar,
                 "Rank the pairs of students whose programs are most alike");
  options->similarity.declare(arguments);
  options->queue.declare(arguments);
  options->reading.declare(arguments);
  options->host.declare(arguments);
}

}  // namespace judge::cli
