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
    if (!total.points || total.is_excused || (rows_[i].maximum && total.max_points <= 0)) continue;
    entries.push_back(
        {&rows_[i], student, cell_text(*total.points, total.max_points, rows_[i].maximum, mark)});
  }
  return entries;
}

std::string Roster::filled(const ClassResults& book, const Summary& summary) const {
  std::vector<Sheet::Edit> edits;
  std::set<std::size_t> short_rows;
  for (const Row& row : rows_) {
    if (sheet_.rows()[row.index].cells.size() <= columns_.grade) short_rows.insert(row.index);
  }
  for (const auto& [row, student, grade] : entries(book)) {
    short_rows.erase(row->index);
    edits.push_back({row->index, columns_.grade, grade});
    if (!columns_.comments || !summary) continue;
    std::string comment =
        with_summary(sheet_.rows()[row->index][*columns_.comments], summary(*student));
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
  for (const auto& [row, student, grade] : entries(book)) {
    const std::optional<double> before = number_in(row->grade);
    // GitHub Classroom writes a 0 wherever it ran no tests of its own.
    const bool is_held = row->has_grade() || (before && columns_.site != Site::github);
    if (!is_held || (before && before == number_in(grade))) continue;
    const std::string who = student->id == student->name
                                ? student->id
                                : fmt::format("{} ({})", student->name, student->id);
    lines.push_back(fmt::format("{}: {} -> {}", who, one_line(row->grade, 40), grade));
  }
  return lines;
}

}  // namespace judge::roster
