#include "report/html/feedback_page.hpp"

#include <fmt/core.h>
#include <kainjow/mustache.hpp>

#include <algorithm>
#include <iterator>
#include <set>

#include "base/html.hpp"
#include "page_templates.hpp"
#include "report/html/explanation.hpp"
#include "report/html/highlight.hpp"
#include "report/html/html.hpp"

namespace judge::report {
namespace {

using Data = kainjow::mustache::data;
using List = kainjow::mustache::list;
using Fields = kainjow::mustache::object;

/// The others are folded away.
constexpr std::size_t failures_in_view = 3;

std::string rendered(std::string_view text, const Fields& fields) {
  kainjow::mustache::mustache page{std::string(text)};
  page.set_custom_escape(html_text);
  return page.render(fields);
}

/// To mustache an empty string is true.
Data if_any(const std::string& text) { return text.empty() ? Data(false) : Data(text); }

std::string points(std::optional<double> score, double most) {
  return grade_text({.points = score, .max_points = most});
}

std::string badge(Verdict verdict) {
  return fmt::format(R"(<span class="verdict {0}">{1}</span>)", to_string(verdict),
                     describe(verdict));
}

std::string remark_on(const TestResult& test) {
  if (!test.score || !test.max_score) return test.message;
  return fmt::format("scored {}{}{}", points(test.score, *test.max_score),
                     test.message.empty() ? "" : "; ", test.message);
}

/// `test` is one of `tests`.
std::string name_of(const TestResult& test, const std::vector<TestResult>& tests) {
  return test.name.empty() ? fmt::format("Secret test {}", &test - tests.data() + 1) : test.name;
}

/// Not in the template: a class has many thousands of these rows, and mustache is slow.
std::string test_rows(const std::vector<TestResult>& tests) {
  std::string rows;
  for (const TestResult& test : tests) {
    const bool ran = test.verdict != Verdict::skipped && test.verdict != Verdict::je;
    const std::string usage =
        ran ? fmt::format("<td>{:.0f} ms<td>{}", milliseconds(test.cpu), to_string(test.memory))
            : "<td><td>";
    fmt::format_to(std::back_inserter(rows), "<tr><td>{}<td>{}{}<td>{}\n",
                   html_text(name_of(test, tests)), badge(test.verdict), usage,
                   html_text(remark_on(test)));
  }
  return rows;
}

std::string summary_of(const SubmissionResult& result) {
  if (!result.message.empty() || result.tests.empty()) return result.message;
  const auto is_accepted = [](const TestResult& test) { return test.verdict == Verdict::ac; };
  std::string text =
      fmt::format("Passed {} of {}.", std::ranges::count_if(result.tests, is_accepted),
                  counted(result.tests.size(), "test"));
  const auto failure = std::ranges::find_if_not(result.tests, is_accepted);
  if (failure == result.tests.end()) return text;
  return text + " First failure: " + name_of(*failure, result.tests) + ".";
}

std::string conditions_of(const HandIn& hand_in) {
  const SubmissionResult& result = hand_in.result;
  if (result.language.empty()) return "";
  return fmt::format("{} · {} · limits of {}{} and {}{}", hand_in.source.name, result.language,
                     result.limits_differ ? "up to " : "", to_string(result.limits.time),
                     to_string(result.limits.memory), result.limits_differ ? ", by test" : "");
}

std::string marked_html(const Exhibit& exhibit) {
  if (!exhibit.mark) return html_text(exhibit.text);
  const auto [begin, end] = *exhibit.mark;
  return fmt::format("{}<mark>{}</mark>{}", html_text(exhibit.text.substr(0, begin)),
                     html_text(exhibit.text.substr(begin, end - begin)),
                     html_text(exhibit.text.substr(end)));
}

Strings failures_of(const StudentView::Part& part) {
  const SubmissionResult& result = part.result;
  Strings failures;
  const auto add = [&](const std::string& title, const auto& run, const Evidence& evidence,
                       const std::string& picture) {
    const auto difference = first_difference(run.verdict, evidence, part.answer_rule);
    List texts;
    for (const Exhibit& each :
         exhibits_of(evidence, difference, {"Your output", "A right answer"})) {
      texts.emplace_back(
          Fields{{"caption", std::string(each.caption)}, {"text", marked_html(each)}});
    }
    failures.push_back(rendered(embedded::failure_html,
                                {{"test", title},
                                 {"badge", badge(run.verdict)},
                                 {"reason", run.message},
                                 {"texts", texts},
                                 {"difference", if_any(difference ? difference->remark : "")},
                                 {"picture", if_any(picture)}}));
  };
  if (result.explanation && result.explanation->counter_example) {
    const CounterExample& example = *result.explanation->counter_example;
    add(result.verdict == Verdict::ac ? "Your score stands, but your program fails on this input"
                                      : "An input that your program fails on",
        example, evidence_of(example), picture_of(example));
  }
  for (const TestResult& test : result.tests) {
    // A unit test's failure may be only its message.
    const bool failed = test.verdict != Verdict::ac && test.verdict != Verdict::skipped;
    if (!test.evidence && (!failed || test.name.empty() || test.message.empty())) continue;
    add(test.name, test, test.evidence.value_or(Evidence()), picture_of(result, test.name));
  }
  return failures;
}

/// What stands between backquotes is code.
std::string with_code(std::string_view text) {
  std::string html;
  for (;;) {
    const std::size_t open = text.find('`');
    const std::size_t close = open == text.npos ? open : text.find('`', open + 2);
    if (close == text.npos) return html + html_text(text);
    html += fmt::format("{}<code>{}</code>", html_text(text.substr(0, open)),
                        html_text(text.substr(open + 1, close - open - 1)));
    text.remove_prefix(close + 1);
  }
}

std::string listing_id(std::string_view part_id, std::size_t file) {
  return fmt::format("{}-file{}-line", part_id, file + 1);
}

List advice_of(const HandIn& hand_in, std::string_view id) {
  List all;
  if (!hand_in.result.explanation) return all;
  for (const Advice& advice : hand_in.result.explanation->advice) {
    const std::optional<std::size_t> file = faulty_file(advice, hand_in.source);
    all.emplace_back(Fields{
        {"text", with_code(advice.text)},
        {"anchor", if_any(file ? fmt::format("{}-{}", listing_id(id, *file), advice.line) : "")},
        {"line", std::to_string(advice.line)},
        {"cost", if_any(cost_of(advice, hand_in))}});
  }
  return all;
}

List groups_of(const SubmissionResult& result) {
  List groups;
  for (const GroupResult& group : result.groups) {
    groups.emplace_back(Fields{{"group", group.name},
                               {"badge", badge(group.verdict)},
                               {"score", points(group.score, group.max_score)}});
  }
  return groups;
}

List listings_of(const HandIn& hand_in, std::string_view id) {
  std::vector<std::set<std::size_t>> faulty(hand_in.source.files.size());
  if (const std::optional<Explanation>& explanation = hand_in.result.explanation) {
    for (const Advice& advice : explanation->advice) {
      if (const auto file = faulty_file(advice, hand_in.source)) faulty[*file].insert(advice.line);
    }
  }
  List listings;
  for (std::size_t i = 0; i < faulty.size(); ++i) {
    const SourceFile& file = hand_in.source.files[i];
    listings.emplace_back(Fields{{"file", file.name},
                                 {"remark", listing_of(file).remark},
                                 {"is_faulty", !faulty[i].empty()},
                                 {"source", source_html(file, listing_id(id, i), faulty[i])}});
  }
  return listings;
}

}  // namespace

std::string part_html(const StudentView::Part& part, std::string_view id) {
  const SubmissionResult& result = part.result;
  const Grade grade = part.grade();
  const Strings failures = failures_of(part);
  const auto folded =
      failures.begin() + std::ptrdiff_t(std::min(failures.size(), failures_in_view));
  return rendered(
      embedded::part_html,
      {{"id", std::string(id)},
       {"title", part.title},
       // Once it has points, the teacher has attended to it.
       {"badge", result.verdict == Verdict::attention && grade.points ? "" : badge(result.verdict)},
       {"score", out_of_text(grade)},
       {"steps", if_any(grade_text(grade) == out_of_text(grade) ? "" : grade_text(grade))},
       {"late", grade.is_late},
       {"comment", if_any(part.comment)},
       {"about_files", if_any(part.for_student)},
       {"conditions", if_any(conditions_of(part))},
       {"summary", if_any(summary_of(result))},
       {"notes", List(result.notes.begin(), result.notes.end())},
       {"advice", advice_of(part, id)},
       {"compiler_output", if_any(result.compiler_output)},
       {"did_not_build", result.verdict == Verdict::ce},
       {"failures", join(Strings(failures.begin(), folded), "")},
       {"more_failures", if_any(join(Strings(folded, failures.end()), ""))},
       {"more_count", counted(failures.end() - folded, "more failure")},
       {"has_groups", !result.groups.empty()},
       {"groups", groups_of(result)},
       {"test_rows", if_any(test_rows(result.tests))},
       {"listings", listings_of(part, id)}});
}

std::string_view stylesheet() { return embedded::page_css; }

std::string feedback_page(const StudentView& view) {
  std::string parts;
  for (std::size_t number = 0; const StudentView::Part& part : view.work) {
    parts += part_html(part, fmt::format("problem{}", ++number));
  }
  return rendered(embedded::feedback_html,
                  {{"policy", content_policy("")},
                   {"style", std::string(stylesheet())},
                   {"name", view.name},
                   {"id", if_any(view.id == view.name ? "" : view.id)},
                   {"total", view.is_excused ? "excused"
                             : view.total    ? points(view.total, view.max_total)
                                             : "Not final"},
                   {"comment", if_any(view.comment)},
                   {"parts", parts}});
}

}  // namespace judge::report
