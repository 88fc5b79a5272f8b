#include "report/html/feedback_page.hpp"
#include "report/html/highlight.hpp"
#include "server/handlers.hpp"
#include "server/pages/layout.hpp"

namespace judge::server {
namespace {

/// A box for each test, which the page's script fills in as verdicts come.
Html test_boxes(int id, const std::vector<Verdict>& verdicts) {
  Html boxes;
  for (std::size_t i = 0; i < verdicts.size(); ++i) {
    const std::string_view code = verdicts[i] == Verdict::skipped ? "" : to_string(verdicts[i]);
    boxes += html(R"(<li id="test-{}-{}" class="verdict {}" title="Test {}">{}</li>)", id, i, code,
                  i + 1, code);
  }
  return boxes.empty() ? boxes : html(R"(<ol class="boxes" aria-label="The tests">{}</ol>)", boxes);
}

Html waiting_part(const Call& call, const Entry& entry) {
  const Contest& contest = call.site.contest;
  std::vector<Verdict> verdicts = contest.progress(entry.id);
  if (contest.rules.feedback != Feedback::verdict) {
    verdicts.resize(contest.problem(entry.problem)->problem->tests.size(), Verdict::skipped);
  }
  Html sources;
  for (const SourceFile& file : contest.source(entry.id).files) {
    sources +=
        html("<details><summary>{}</summary>{}</details>", file.name, report::source_html(file));
  }
  return html(
      R"({}<section class="card"><h2>Received {}</h2><p>It is safely stored. The verdict appears here by itself.</p>{}</section>)",
      test_boxes(entry.id, verdicts), verdict_badge(std::nullopt), sources);
}

Html judged_part(const Call& call, const Entry& entry) {
  const Grades& grades = call.site.grades;
  const bool is_teacher = call.account.is_teacher;
  const report::StudentView view = is_teacher ? grades.whole_view_of(entry) : grades.view_of(entry);
  const SubmissionResult& shown = view.work[0].result;
  std::vector<Verdict> verdicts;
  verdicts.reserve(shown.tests.size());
  for (const TestResult& test : shown.tests) verdicts.push_back(test.verdict);
  Html note;
  if (shown.verdict == Verdict::je) {
    note = is_teacher ? html("{}", call.site.contest.result(entry.id).value_or(shown).message)
                      : html("This costs you no attempt and no penalty. It will be judged again.");
  } else if (call.site.contest.rules.feedback == Feedback::explain &&
             shown.verdict != Verdict::ac && !shown.explanation) {
    call.site.judging.explain_later(entry.id);
    note = html(
        "<span data-pending>Looking for the cause. It appears here when the judge has "
        "time.</span>");
  }
  return html(R"({}<p class="note">{}</p>{})", test_boxes(entry.id, verdicts), note,
              report::part_html(view.work[0]));
}

}  // namespace

Response submissions_page(const Call& call) {
  const std::size_t most = call.request.query.contains("all") ? SIZE_MAX : 200;
  return page(
      call, "Submissions",
      html(
          R"(<h1>Submissions</h1><section class="card" id="history" data-live="submission">{}</section>)",
          entries_table(call, call.entries(), most)));
}

Response submission_page(const Call& call) {
  const Entry entry = call.entry(call.parts[0]);
  const Html whose = call.account.is_teacher
                         ? html(R"(By <a href="{}">{}</a>. )",
                                url_of("teacher/students", entry.student), entry.student)
                         : Html();
  return page(
      call, fmt::format("Submission {}", entry.id),
      html(
          R"(<h1>Submission {}</h1><p class="muted">{}Received {}. <a href="{}">Back to the problem</a></p>
<div id="result" data-live="submission" data-about="{}" aria-live="polite">{}</div>)",
          entry.id, whose, time_html(call.site.contest.rules, entry.time),
          url_of("problems", entry.problem), entry.id,
          entry.judgement ? judged_part(call, entry) : waiting_part(call, entry)));
}

}  // namespace judge::server
