#include "course/replay.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "course/kept_packages.hpp"
#include "grading/grader.hpp"
#include "grading/problem/included_files.hpp"
#include "grading/run/test_run.hpp"
#include "package/lemon/contest.hpp"
#include "toolchain/compiler.hpp"
#include "unit_testing/framework.hpp"

namespace judge::course {
namespace {

std::size_t find_test(const Problem& problem, const std::string& word) {
  Strings names;
  std::vector<std::size_t> fitting;
  for (const TestCase& test : problem.tests) {
    if (test.name == word) return names.size();
    if (test.name.ends_with("/" + word)) fitting.push_back(names.size());
    names.push_back(test.name);
  }
  if (fitting.size() == 1) return fitting[0];
  // A student's page knows a secret test by its number alone.
  for (std::size_t i = 0; fitting.empty() && i < names.size(); ++i) {
    if (word == std::to_string(i + 1)) return i;
  }
  throw InputError(
      fitting.empty()
          ? fmt::format("{} has no test '{}'{}", problem.name, word, did_you_mean(word, names))
          : fmt::format("'{}' may be '{}' or '{}'", word, names[fitting[0]], names[fitting[1]]));
}

/// The first that failed then, or else now, or else the first of all.
std::size_t telling_test(const Problem& problem, const Replay& replay) {
  for (const SubmissionResult* result : {&replay.before, &replay.after}) {
    for (const TestResult& test : result->tests) {
      if (test.verdict == Verdict::ac || test.verdict == Verdict::skipped) continue;
      const auto found = std::ranges::find(problem.tests, test.name, &TestCase::name);
      if (found != problem.tests.end()) return found - problem.tests.begin();
    }
  }
  return 0;
}

void keep_test_files(const TestCase& test, const grading::Judged& run, const fs::path& folder) {
  if (!test.input.empty()) write_file(folder / "input", load_bytes(test.input, max_test_file_size));
  if (!test.answer.empty()) {
    write_file(folder / "answer", load_bytes(test.answer, max_test_file_size));
  }
  write_file(folder / "output", run.output);
  write_file(folder / "errors", run.errors);
}

Strings compile_command(const grading::Submission& submission, const grading::Pool& pool) {
  const toolchain::Language& language = submission.problem->language_for(pool, submission.source);
  if (const UnitTests* tests = submission.problem->unit_tests()) {
    // The framework's go before the problem's own, which come last.
    const Strings& more = unit_testing::FrameworkTable::bundled().of(*tests).flags;
    Strings flags = language.flags;
    flags.insert(flags.end() - std::ssize(submission.problem->rules.flags), more.begin(),
                 more.end());
    return flags;
  }
  if (language.compile.empty()) return {};
  const Source whole =
      grading::with_included_files(*submission.problem, submission.source, language);
  toolchain::Layout layout = toolchain::lay_out(whole, language);
  if (whole.files.size() == 1 && !language.entry_is_class) {
    // As the student called it, and as `--keep` leaves it.
    layout.entry = fs::path(submission.source.files.at(0).name).filename();
    layout.sources = {layout.entry};
  }
  return toolchain::expand_command(toolchain::with_shared(language.compile, {}, ""), language,
                                   layout);
}

}  // namespace

Appeal open_appeal(const fs::path& folder, const std::string& student, const std::string& problem,
                   bool as_graded) {
  storage::ClassRecord record = storage::ClassRecord::of(folder);
  const marking::ClassList list = record.class_list();
  Appeal appeal{.student_id = marking::find_student(list, student), .setup = record.setup()};
  marking::require_problem(list, problem);
  appeal.student = list.students.at(appeal.student_id).name;
  appeal.work = record.work(appeal.student_id, problem);
  if (appeal.work.source.files.empty()) {
    throw InputError(fmt::format("no program of {} was graded for {}: {}", appeal.student_id,
                                 problem, appeal.work.result.message));
  }

  storage::ProblemOrigin origin = appeal.setup.problems.at(problem);
  const auto lacks = [](const std::optional<std::string>& path) {
    return path && !fs::exists(package::on_disk(*path));
  };
  const bool is_gone =
      lacks(origin.path) || lacks(origin.settings.checker) || lacks(origin.settings.follow_links);
  if (!contains(package::bundled_problems(), origin.path) && (as_graded || is_gone)) {
    const std::optional<storage::ProblemOrigin> copy = kept_package(folder, origin);
    if (!copy) {
      throw InputError(fmt::format("'{}' holds no copy of {}, which was graded from '{}'",
                                   folder.string(), problem, origin.path));
    }
    origin = *copy;
    appeal.is_kept_copy = true;
  }
  Diagnostics diagnostics;
  appeal.problem =
      package::read_problem(origin.path, origin.settings, diagnostics, {.only_judges = true});
  diagnostics.throw_errors(fmt::format("the package '{}' has mistakes:", origin.path));
  appeal.problem.name = problem;
  return appeal;
}

Replay replay(const Appeal& appeal, grading::Scheduler& scheduler, const ReplayOptions& options,
              grading::Observer& observer) {
  const grading::Submission submission{grading::PreparedProblem::of(appeal.problem),
                                       appeal.work.source};
  const grading::PreparedProblem& problem = *submission.problem;
  Replay again{.student_id = appeal.student_id,
               .student = appeal.student,
               .grade = appeal.work.grade,
               .before = appeal.work.result,
               .is_one_test = options.test.has_value(),
               .compile_command = compile_command(submission, scheduler.pool())};
  if (problem.unit_tests()) again.framework = problem.unit_tests()->framework;
  if (!options.test) {
    again.after = grading::grade(scheduler, {submission}, appeal.setup.marking, observer).at(0);
  }
  const std::size_t index =
      options.test ? find_test(problem, *options.test) : telling_test(problem, again);
  if (options.keep) {
    for (const SourceFile& file : submission.source.files) {
      write_file(*options.keep / "source" / file.name, file.bytes);
    }
  }

  grading::Lease lease(scheduler.pool());
  const std::string& old_key = appeal.setup.problems.at(problem.name).key;
  again.has_problem_changed = !old_key.empty() && problem.key(lease) != old_key;
  if (!options.test && !options.keep) return again;
  const grading::Candidate candidate = grading::build_submission(lease, submission);
  if (options.test) again.after = candidate.result;
  if (candidate.is_final) return again;
  grading::Judged run = grading::judge_test({lease, problem, *candidate.executable}, index);
  run.result.name = problem.tests[index].name;
  if (options.keep) {
    keep_test_files(problem.tests[index], run, *options.keep);
    again.kept_test = run.result.name;
  }
  if (options.test) {
    again.after.verdict = run.result.verdict;
    again.after.tests = {run.result};
  }
  return again;
}

}  // namespace judge::course
