#include "server/pages/layout.hpp"

#include <algorithm>
#include <cmath>

#include "marking/times.hpp"

namespace judge::server {
namespace {

Html navigation(const Call& call) {
  Html links;
  const auto link = [&](const std::string& url, const char* label, const Html& more = {}) {
    links += html(R"(<a href="{}"{}>{}{}</a>)", url,
                  call.request.path == url ? html(R"( aria-current="page")") : Html(), label, more);
  };
  const bool is_teacher = call.person.is_teacher();
  if (is_teacher) link("/teacher", "Overview");
  link("/", "Problems");
  link("/submissions", "Submissions");
  if (!is_teacher && !call.book.record().intake.submitters.empty()) link("/feedback", "Feedback");
  if (is_teacher) link("/teacher/students", "Students");
  if (call.book.board() != marking::Board::none) link("/scoreboard", "Scoreboard");
  const auto count =
      std::ranges::count_if(call.server.messages.seen_by(call.person),
                            [&](const Message& each) { return each.answer.empty() == is_teacher; });
  link("/questions", "Questions",
       count == 0
           ? Html()
           : html(R"( <span class="count"{}>{}</span>)",
                  is_teacher ? Html() : html(R"( data-read-by="{}")", call.person.id), count));
  return html(R"(<a class="skip" href="#main">Skip to the content</a>
<header class="top"><strong>{}</strong>{}<span class="who">{} {}</span>
<nav id="nav" data-live="news" aria-label="Pages">{}</nav></header>)",
              call.server.title, countdown(call), call.person.name,
              button_form(call, "/logout", "Log out"), links);
}

}  // namespace

Response bare_page(const std::string& title, const Html& body, const Html& head) {
  return {200, html(R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1"><title>{}</title>
<link rel="icon" href="data:,">{}<link rel="stylesheet" href="/static/site.css">
<script src="/static/live.js" defer></script></head>
<body>{}</body></html>
)",
                    title, head, body)
                   .text};
}

Response page(const Call& call, const std::string& title, const Html& body, const Html& head) {
  return bare_page(
      title + " · " + call.server.title,
      html(R"({}<main id="main"><p id="news" class="note" role="status"></p>{}</main>)",
           call.person.id.empty() ? Html() : navigation(call), body),
      head);
}

Response redirect(const std::string& url) {
  Response response{303};
  response.headers["Location"] = url;
  return response;
}

Response attachment(Blob file, const std::string& name, const std::string& type) {
  Response response{.type = type, .file = std::move(file)};
  response.headers["Content-Disposition"] =
      "attachment; filename*=UTF-8''" + url_of("", name).substr(2);
  return response;
}

Html csrf_field(const Call& call) {
  return html(R"(<input type="hidden" name="csrf" value="{}">)", csrf_token(call.session));
}

Html button_form(const Call& call, const std::string& action, const std::string& label,
                 const Html& attributes, const Html& fields) {
  return html(R"(<form class="inline" method="post" action="{}">{}{}<button {}>{}</button></form>)",
              action, csrf_field(call), fields, attributes, label);
}

Html verdict_badge(Verdict verdict) {
  if (verdict == Verdict::pending)
    return html(R"(<span class="verdict" data-pending>judging…</span>)");
  return html(R"(<span class="verdict {0}" title="{1}">{0}</span>)", to_string(verdict),
              describe(verdict));
}

Html verdict_badge(const Submission& submission) {
  return verdict_badge(submission.judgement ? submission.judgement->verdict : Verdict::pending);
}

Html time_html(const Call& call, Time time) {
  const ClockTime clock = call.book.clock_at(time);
  return html(R"(<time datetime="{}">{}</time>)", to_string(clock), marking::time_text(clock));
}

Html countdown(const Call& call) {
  const marking::Gradebook& book = call.book;
  std::optional<Time> until = book.has_started() ? std::nullopt : book.assignment().start;
  for (std::size_t i = 0; book.has_started() && i < book.assignment().problems.size(); ++i) {
    until = std::max(until, book.terms(call.seat(), i).due());
  }
  std::string text = !until ? "" : book.assignment().late ? "Past the deadline" : "Time is up";
  Html attributes;
  if (until && *until > book.now) {
    const std::chrono::hh_mm_ss left(*until - book.now);
    const char* words = book.has_started() ? "left" : "to the start";
    text = fmt::format("{}:{:02}:{:02} {}", left.hours().count(), left.minutes().count(),
                       left.seconds().count(), words);
    attributes = html(R"( data-left="{}" data-words="{}")", left.to_duration().count(), words);
  }
  return html(R"(<span id="clock" class="clock" role="timer" data-live="phase"{}>{}</span>)",
              attributes, text);
}

std::string points_of(const Grade& grade) {
  if (grade.is_excused) return "excused";
  if (!grade.points) return "";
  const std::string points = points_text(*grade.points, grade.max_points);
  return std::isfinite(grade.max_points) ? points + " of " + short_decimal(grade.max_points)
                                         : points;
}

Html student_link(const std::string& id, const std::string& text) {
  return html(R"(<a href="{}">{}</a>)", url_of("teacher/students", id), text);
}

Html entries_table(const Call& call, const std::vector<const Submission*>& submissions,
                   std::size_t most) {
  if (submissions.empty()) return html(R"(<p class="muted">No submissions yet.</p>)");
  const bool is_teacher = call.person.is_teacher();
  Html rows;
  for (std::size_t i = 0; i < std::min(most, submissions.size()); ++i) {
    const Submission& submission = *submissions[submissions.size() - 1 - i];
    const marking::Entry entry = call.entry(submission);
    rows += html(
        R"(<tr><td><a href="/submissions/{}">#{} {}</a>{}<td>{}{}<td class="number">{}<td class="wide">{}<td>{})",
        submission.id, submission.id, submission.problem,
        is_teacher ? html("<td>{}", student_link(entry.student, entry.student)) : Html(),
        verdict_badge(submission),
        entry.grade.is_late ? html(R"( <span class="late">late</span>)") : Html(),
        points_of(entry.grade), submission.language,
        entry.is_time_known ? time_html(call, entry.time) : Html());
  }
  const Html more = submissions.size() <= most
                        ? Html()
                        : html(R"(<p><a href="/submissions?all=1">All {} submissions</a></p>)",
                               call.submissions().size());
  return html(
      R"(<div class="scroll"><table><thead><tr><th>Submission{}<th>Verdict<th class="number">Points<th class="wide">Language<th>Time</thead>{}</table></div>{})",
      is_teacher ? html("<th>Student") : Html(), rows, more);
}

}  // namespace judge::server
