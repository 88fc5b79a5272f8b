#include <fmt/core.h>

#include <algorithm>
#include <list>

#include "base/at_exit.hpp"
#include "base/error.hpp"
#include "cli/commands.hpp"
#include "cli/course_options.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"
#include "course/assignment_file.hpp"
#include "course/grade_class.hpp"
#include "course/import.hpp"
#include "course/open_course.hpp"
#include "course/problems.hpp"
#include "course/publish.hpp"
#include "course/snapshots.hpp"
#include "course/totals.hpp"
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
    if (problem.snapshot.credit == Credit::partial && !earlier.problems.empty() &&
        !earlier.is_all_or_nothing) {
      problem.snapshot.credit = earlier.problems[0].snapshot.credit;
    }
  }
}

course::Plan plan_of(const GradeOptions& options) {
  course::Plan plan = course::read_plan(options.problems);
  if (plan.home && options.submissions) {
    throw InputError("in a course, each assignment's file names its 'submissions'");
  }
  for (course::Opening& each : plan.assignments) {
    marking::Assignment& assignment = each.assignment;
    if (options.submissions) assignment.submissions = {*options.submissions};
    if (options.host.languages) assignment.languages = fs::absolute(*options.host.languages);
    for (marking::AssignedProblem& problem : assignment.problems) {
      if (options.submissions) problem.submissions.reset();
      problem.snapshot = {.flags = options.reading, .credit = options.credit.chosen()};
    }
    const bool has_download = !course::downloads_of(assignment).empty();
    const fs::path folder = storage::folder_of(options.out, assignment.id);
    if (!has_download && storage::Ledger::is_in(folder)) {
      const storage::Ledger ledger{storage::ResultsFolder(folder)};
      if (const marking::Gradebook book = ledger.gradebook();
          book.record().is_collected() || book.record().course) {
        inherit_options(assignment, book.assignment());
        continue;
      }
    }
    // A course lists assignments that are still to come.
    if (has_download || !plan.home) require_downloads(assignment);
  }
  for (course::Opening& each : plan.assignments) course::apply_rules(each.assignment);
  return plan;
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

void print_summary(const ClassResults& results, const explaining::Explained* explained,
                   const fs::path& folder) {
  print(report::class_text(results, output_style()));
  if (explained != nullptr) {
    print(fmt::format("To explain, compiled {} and ran {}; a search stops at {} inputs or {}.\n",
                      explained->work.compiled, explained->work.ran,
                      explaining::explaining_budget.runs,
                      to_string(explaining::explaining_budget.time)));
    if (explained->time_on_lines >= Seconds(10)) {
      print(fmt::format("Looking for faulty lines took {:.0f} s, added up over the workers.\n",
                        explained->time_on_lines.count()));
    }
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

/// One assignment on its way from the teacher's files to its reports.
struct Grading {
  Grading(marking::Assignment& assigned, intake::Options options)
      : assignment(assigned), reading(std::move(options)) {}

  marking::Assignment& assignment;
  intake::Options reading;
  std::vector<Problem> problems = course::open_problems(assignment, tell);
  std::vector<const Problem*> listed = course::pointers_to(problems);
  course::SimilaritySetup similarity;
  std::optional<intake::Submissions> download;
  std::vector<grading::Prepared> prepared;
};

/// Judges what is new, and writes the reports. Returns whether there is a judge error.
bool finish(const Grading& grading, const GradeOptions& options, storage::Ledgers::Held& held,
            grading::Engine& engine, const course::ClassGrading& how) {
  auto& [folder, ledger] = held;
  course::drop_other_copies(folder.path(), ledger.gradebook().assignment());
  if (!grading.assignment.id.empty()) {
    print(output_style().bold(fmt::format("\n== {}", grading.assignment.id)) + "\n");
    if (!ledger.gradebook().record().is_collected()) {
      print("It names no 'submissions', and has not been served.\n");
      return false;
    }
  }
  storage::ResultsStore store(folder.store());
  course::import_replacements(ledger, grading.listed, engine.pool.languages());
  const Work work =
      course::grade_class(ledger, engine.scheduler, store, how, *progress_bar("Grading"));
  explaining::Explained explained;
  if (options.explain) {
    explained = course::explain_class(ledger, engine.pool, store, how, *progress_bar("Explaining"));
  }

  ClassResults results = course::class_results(grading.listed, ledger);
  results.isolation = engine.pool.isolation();
  results.work = work;
  std::ranges::move(explained.notes, std::back_inserter(results.attention));
  std::ranges::move(explained.remarks, std::back_inserter(results.notices));
  course::publish(results, ledger, folder, grading.similarity, options.disclosure);
  print_summary(results, options.explain ? &explained : nullptr, folder.path());
  return std::ranges::any_of(results.students, has_judge_error);
}

void report_totals(storage::Ledgers& ledgers) {
  const Strings open = course::publish_totals(ledgers);
  print(output_style().bold("\n== The course") + "\n");
  for (const std::string& question : course::course_attention(ledgers)) {
    print(printable("Needs attention: " + question + ".\n"));
  }
  if (!open.empty()) {
    print(fmt::format("The total is open for {}: {}\n", counted(open.size(), "student"),
                      one_line(join(open, ", "))));
  }
  print(printable(fmt::format("The totals are in {}.\n",
                              course::totals_file(ledgers.home().folder.path()).string())));
}

Exit grade(GradeOptions options) {
  const std::optional<cluster::QueueSettings> queue = options.queue.open(options.out);
  course::Plan plan = plan_of(options);
  std::list<Grading> gradings;
  std::vector<fs::path> secrets;
  for (course::Opening& each : plan.assignments) {
    marking::Assignment& assignment = each.assignment;
    const Grading& grading = gradings.emplace_back(
        assignment, intake_options(options.encodings, options.strict || assignment.is_strict));
    for (const fs::path& out :
         {fs::path(options.out), storage::folder_of(options.out, assignment.id)}) {
      course::refuse_overlap(out, course::download_paths(assignment),
                             mapped(assignment.problems, &marking::AssignedProblem::path));
    }
    append(secrets, course::secrets_of(assignment, grading.problems, options.out));
    if (!options.host.languages) options.host.languages = assignment.languages;
  }
  options.roster.open_for(plan, gradings.front().reading.encoding, options.out);
  const grading::Languages languages = options.host.load_languages();
  for (Grading& each : gradings) {
    if (options.host.languages) each.assignment.languages = fs::absolute(*options.host.languages);
    each.similarity.ranks_pairs = options.ranks_similar || !options.similarity.archives.empty();
    each.similarity.read(options.similarity.bases, options.similarity.archives, each.listed,
                         languages.all, each.reading.encoding);
    if (const auto downloads = course::downloads_of(each.assignment); !downloads.empty()) {
      each.download.emplace(downloads, each.listed, languages.all, each.reading);
    }
  }

  storage::Ledgers ledgers(options.out, false);
  course::require_fitting_folder(ledgers, plan);
  const auto engine = options.host.start(languages, secrets);
  for (auto opening = plan.assignments.begin(); Grading & each : gradings) {
    storage::Ledgers::Held& held = ledgers.of(each.assignment.id);
    each.prepared = prepare(each.assignment, each.problems, *engine, held.folder.path());
    if (each.download) {
      opening->import = [&](const marking::Decisions& decisions) {
        const AtExit let_go([&] { each.download.reset(); });
        return course::import_download(*each.download, decisions, languages.all, held.ledger);
      };
    }
    ++opening;
  }
  for (const std::string& line : course::open_course(ledgers, plan)) tell("judge: " + line);

  // Each is judged before those whose grace days depend on it.
  gradings.sort([](const Grading& one, const Grading& other) {
    return marking::end_of(one.assignment) < marking::end_of(other.assignment);
  });
  Notices notices = queue_notices();
  bool has_error = false;
  for (const Grading& each : gradings) {
    const std::string& id = each.assignment.id;
    has_error |= finish(each, options, ledgers.of(id), *engine,
                        {each.prepared, course::queue_for(queue, id), notices});
  }
  if (plan.home) report_totals(ledgers);
  return has_error ? Exit::judge_error : Exit::success;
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
      "A course's or an assignment's .yaml, a contest's folder or .cdf, or problems");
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
