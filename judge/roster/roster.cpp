#include "roster/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "roster/enrolment.hpp"

namespace judge::roster {
namespace {

std::string cell_text(double points, double possible, std::optional<double> maximum, char mark) {
  std::string text =
      maximum ? points_text(points / possible * *maximum, *maximum) : points_text(points, possible);
  std::ranges::replace(text, '.', mark);
  return text;
}

std::string name_and_id(const Student& student) {
  return student.id == student.name ? student.id : fmt::format("{} ({})", student.name, student.id);
}

/// The brackets let a later grading find its own words in a worksheet that has been uploaded.
/// Moodle takes the cell for HTML.
std::string with_summary(std::string_view comment, std::string summary) {
  constexpr std::string_view opening = "[Autograder: ";
  constexpr std::pair<std::string_view, std::string_view> spellings[] = {
      {"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"[", "("}, {"]", ")"}, {"−", "-"}};
  for (const auto& [from, to] : spellings) summary = replace_all(summary, from, to);
  const std::size_t begin = comment.find(opening), end = comment.find(']', begin);
  if (end == comment.npos) {
    return fmt::format("{}{}{}{}]", comment, comment.empty() ? "" : " ", opening, summary);
  }
  return fmt::format("{}{}{}{}", comment.substr(0, begin), opening, summary, comment.substr(end));
}

}  // namespace

Roster::Roster(RosterFile saved)
    : file(std::move(saved)),
      sheet_(file.sheet, file.encoding, roster_headings(file.settings)),
      columns_(find_columns(sheet_, file.settings)),
      rows_(read_rows(sheet_, columns_, file.settings)) {}

Strings Roster::ids() const {
  Strings ids;
  std::set<std::string> groups;
  for (const Row& row : rows_) {
    ids.push_back(row.id());
    if (!row.group.empty()) groups.insert(row.group);
  }
  ids.insert(ids.end(), groups.begin(), groups.end());
  return ids;
}

void Roster::require_scale(double possible) const {
  if (rows_[0].maximum && !(std::isfinite(possible) && possible > 0)) {
    sheet_.reject(0, "the problems have no maximum score to scale to this sheet's maximum grade");
  }
}

void Roster::enrol(ClassResults& book, const Identities& identities) const {
  require_scale(total_max_score(book));
  std::vector<HandIn> nothing;
  nothing.reserve(book.problems.size());
  for (const Problem* problem : book.problems) {
    nothing.push_back({.result = unjudged(*problem, Verdict::missing, "nothing was handed in")});
  }
  const Enrolment enrolment(rows_, site(), identities, book, nothing);
  if (!enrolment.has_teams()) book.notices.emplace_back(no_teams_notice);
  book.students.clear();
  for (std::size_t seat = 0; seat < enrolment.seats().size(); ++seat) {
    book.students.push_back(enrolment.student(seat));
  }
  std::ranges::sort(book.students, {}, [](auto& it) { return std::tie(it.name, it.id); });
}

std::vector<Roster::Entry> Roster::entries(const ClassResults& book) const {
  std::vector<const Student*> students(rows_.size());
  for (const Student& student : book.students) {
    if (student.row) students[*student.row] = &student;
  }
  const char mark = decimal_mark(sheet_, columns_);
  std::vector<Entry> entries;
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    const Student* student = students[i];
    if (student == nullptr || !student->attention.empty() || rows_[i].is_exempt()) continue;
    const Grade total = total_grade(*student);
    const std::optional<double> maximum = rows_[i].maximum;
    if (total.is_excused)
      entries.push_back({&rows_[i], student, site() == Site::canvas ? "EX" : ""});
    if (!total.points || total.is_excused || (maximum && total.max_points <= 0)) continue;
    // Moodle skips a grade above its maximum.
    const bool is_capped = site() == Site::moodle && *total.points > total.max_points + 1e-9;
    const std::string grade =
        cell_text(is_capped ? total.max_points : *total.points, total.max_points, maximum, mark);
    const std::string remark =
        is_capped ? fmt::format(" Entered as {}, the maximum.", grade)
        : maximum && maximum != total.max_points
            ? fmt::format(" Entered as {} of {}.", grade, cell_text(1, 1, maximum, mark))
            : "";
    entries.push_back({&rows_[i], student, grade, remark, is_capped});
  }
  return entries;
}

std::string Roster::filled(const ClassResults& book, const Summary& summary) const {
  std::vector<Sheet::Edit> edits;
  std::set<std::size_t> short_rows;
  for (const Row& row : rows_) {
    if (sheet_.rows()[row.index].cells.size() <= columns_.grade) short_rows.insert(row.index);
  }
  for (const auto& [row, student, grade, remark, is_capped] : entries(book)) {
    if (!grade.empty()) {
      short_rows.erase(row->index);
      edits.push_back({row->index, columns_.grade, grade});
    }
    // Moodle would take the comment, and show it beside another grade.
    if (!columns_.comments || !summary || row->is_locked) continue;
    std::string comment =
        with_summary(sheet_.rows()[row->index][*columns_.comments], summary(*student) + remark);
    if (sheet_.can_hold(comment)) {
      edits.push_back({row->index, *columns_.comments, std::move(comment)});
    }
  }
  for (const std::size_t row : short_rows) edits.push_back({row, columns_.grade, ""});
  return sheet_.edited(std::move(edits),
                       columns_.grade == sheet_.header().cells.size() ? "Grade" : "");
}

Strings Roster::replaced(const ClassResults& book) const {
  Strings lines;
  for (const auto& [row, student, grade, remark, is_capped] : entries(book)) {
    const std::optional<double> before = number_in(row->grade);
    // GitHub Classroom writes a 0 wherever it ran no tests of its own.
    const bool is_held = row->has_grade() || (before && columns_.site != Site::github);
    if (!is_held || grade.empty() || (before && before == number_in(grade))) continue;
    lines.push_back(
        fmt::format("{}: {} -> {}", name_and_id(*student), one_line(row->grade, 40), grade));
  }
  return lines;
}

Strings Roster::upload_steps(const ClassResults& book, const std::string& path) const {
  const std::string_view heading = sheet_.header()[columns_.grade];
  const char* separator = sheet_.separator() == ','   ? "comma"
                          : sheet_.separator() == ';' ? "semicolon"
                                                      : "tab";
  Strings steps;
  if (site() == Site::moodle) {
    steps = {
        "If anyone has changed a grade or a comment in Moodle since your download, get the "
        "worksheet and the submissions anew and grade again, or the upload will undo that. To keep "
        "a grade that is then listed as replaced, set it with judge decide --points.",
        fmt::format("Under \"View all submissions\", choose \"Upload grading worksheet\" and "
                    "give it {} (separator: {}). Tick \"Allow updating records that have been "
                    "modified more recently in Moodle than in the spreadsheet\", or Moodle "
                    "skips all who have a grade or feedback already.",
                    path, separator)};
  } else if (site() == Site::canvas || contains(heading, " Points Grade <")) {
    steps = {fmt::format("Under \"Grades\", choose \"Import\" and give it {}.", path)};
  } else if (contains(heading, "[Total Pts:")) {
    steps = {
        fmt::format("In the Grade Center, choose \"Work Offline\" and \"Upload\", and give it "
                    "{} (delimiter: {}).",
                    path, separator)};
  } else {
    return steps;
  }
  Strings locked, excused, capped, open;
  std::set<const Student*> entered;
  for (const auto& [row, student, grade, remark, is_capped] : entries(book)) {
    entered.insert(student);
    if (grade.empty()) excused.push_back(name_and_id(*student));
    if (is_capped) capped.push_back(name_and_id(*student));
    if (row->is_locked && !grade.empty() && number_in(grade) != number_in(row->grade)) {
      locked.push_back(fmt::format("{} for {}", grade, name_and_id(*student)));
    }
  }
  for (const Student& student : book.students) {
    if (!student.row || entered.contains(&student) || rows_[*student.row].is_exempt()) continue;
    open.push_back(name_and_id(student));
  }
  const auto add = [&](std::string_view step, const Strings& students) {
    if (!students.empty()) steps.push_back(fmt::format("{}: {}.", step, join(students, ", ")));
  };
  add("Moodle skips grades that are locked or overridden in its gradebook; enter these there by "
      "hand",
      locked);
  add("No upload can erase a grade or excuse a student; clear any grade by hand, and exclude it in "
      "the gradebook, for",
      excused);
  add("Moodle takes no grade above the maximum, so the sheet has the maximum; give the rest of the "
      "bonus by hand to",
      capped);
  add("These grades are open, and stay as the site has them until you settle them and upload again",
      open);
  return steps;
}

}  // namespace judge::roster
