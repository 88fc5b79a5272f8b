#include "course/feedback_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "base/archive.hpp"
#include "base/interrupt.hpp"
#include "report/html/pages.hpp"

namespace judge::course {
namespace {

/// Canvas shows a comment's file under the name of the one that it answers, such as pots.cpp.
constexpr std::string_view canvas_heading =
    "<!-- This is your feedback. Save it as feedback.html, and open that in a browser. -->\n";

bool is_site_number(std::string_view id) {
  return !id.empty() && id.find_first_not_of("0123456789") == id.npos;
}

/// Both importers split a name at its underscores and look for numbers, and neither reads the rest.
std::string letters_of(std::string name) {
  std::erase_if(name, [](unsigned char byte) { return byte != ' ' && std::isalpha(byte) == 0; });
  name = trim(name.substr(0, 60));
  return name.empty() || lower_case(name) == "anon" ? "Student" : name;
}

/// Empty if the site could not tell whose it is.
std::string name_for_importer(const Student& student, const SiteAccount& account) {
  const std::string name = letters_of(student.name);
  if (account.site == Site::moodle) {
    if (student.lacks_row || !is_site_number(account.id)) return "";
    return fmt::format("{}_{}_assignsubmission_file/feedback.html", name, account.id);
  }
  if (account.attachment.empty()) return "";
  const std::string head =
      is_site_number(account.id) ? lower_case(replace_all(name, " ", "")) + "_" : "";
  return fmt::format("{}{}_{}_feedback.html", head, account.id, account.attachment);
}

}  // namespace

std::string feedback_summary(const report::StudentView& view) {
  Strings sentences;
  for (const report::StudentView::Part& part : view.work) {
    const Grade grade = part.grade();
    std::string text = grade_text(grade);
    if (const std::size_t steps = text.find(": "); steps != text.npos) {
      text = text.replace(steps, 2, " (") + ")";
    }
    if (!grade.is_excused && part.result.verdict != Verdict::attention) {
      text += fmt::format(", {}", describe(part.result.verdict));
    }
    sentences.push_back(fmt::format("{}: {}.", one_line(part.title), text));
  }
  if (view.work.size() > 1) {
    sentences.push_back(fmt::format(
        "Total: {}.", grade_text({.points = view.total, .max_points = view.max_total})));
  }
  return join(sentences, " ");
}

bool may_return_to_moodle(ClassResults& book, bool has_roster) {
  if (has_roster || book.site != Site::moodle) return true;
  const bool has_teams = std::ranges::any_of(book.students, [](const Student& student) {
    const std::string name = lower_case(student.name);
    return contains(name, "group") || contains(name, "team") || student.id == student.name;
  });
  book.notices.emplace_back(
      has_teams ? "these look like teams, so moodle-feedback.zip needs the worksheet as --roster"
                : "if these are teams, give the worksheet as --roster before you upload "
                  "moodle-feedback.zip");
  return !has_teams;
}

void write_feedback_zip(const ClassResults& book, Site site, const fs::path& pages,
                        const fs::path& zip) {
  const TemporaryFolder packed(zip.parent_path());
  for (const Student& student : book.students) {
    for (const SiteAccount& account : student.accounts) {
      const std::string name = account.site == site ? name_for_importer(student, account) : "";
      if (name.empty()) continue;
      throw_if_interrupted();
      write_file(packed.path() / name,
                 fmt::format("{}{}", site == Site::canvas ? canvas_heading : "",
                             read_file(pages / report::feedback_name(student.id), mib(1024))));
    }
  }
  if (!fs::is_empty(packed.path())) write_zip(packed.path(), zip);
}

}  // namespace judge::course
