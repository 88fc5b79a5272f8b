#include "roster/enrolment.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace judge::roster {
namespace {

bool is_missing(const HandIn& hand_in) { return hand_in.result.verdict == Verdict::missing; }

}  // namespace

std::string label(const Student& student) {
  return student.id == student.name ? "'" + student.name + "'"
                                    : fmt::format("'{}' ({})", student.name, one_line(student.id));
}

void withhold_zero(HandIn& hand_in, const std::string& cause) {
  if (cause.empty() || !is_missing(hand_in)) return;
  hand_in.result.verdict = Verdict::attention;
  hand_in.result.score.reset();
  hand_in.result.message = cause;
}

Enrolment::Enrolment(const std::vector<Row>& rows, Site sheet, const Identities& identities,
                     ClassResults submitted, const std::vector<HandIn>& nothing,
                     std::optional<bool> has_teams)
    : rows_(rows),
      sheet_(sheet),
      has_strays_(!submitted.attention.empty()),
      seats_(rows.size()),
      places_(rows.size()) {
  std::vector<Student>& submitters = submitted.students;
  if (rows.empty()) {
    for (Student& submitter : submitters) add(std::move(submitter));
    return;
  }
  const std::vector<Fit> fits = match_rows(rows, sheet, submitted, identities);
  for (std::size_t i = 0; i < fits.size(); ++i) {
    if (fits[i].kind == Fit::Kind::student) seat(submitters[i], fits[i]);
    if (fits[i].kind == Fit::Kind::doubtful) set_aside(submitters[i], fits[i]);
  }
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row& row = rows[i];
    Student& student = seats_[i];
    if (!places_[i].is_taken) {
      student = {row.id(), row.name.empty() ? row.ids[0] : row.name, nothing};
      while (!taken_ids_.insert(student.id).second)
        student.id += fmt::format(" (line {})", row.line);
    }
    student.row = i;
    places_[i].has_several =
        sheet == Site::moodle &&
        std::ranges::count(student.accounts, Site::moodle, &SiteAccount::site) > 1;
    for (HandIn& hand_in : student.work) add_record(i, hand_in);
  }
  form_groups(fits, submitters);
  if (sheet == Site::moodle) give_moodle_accounts();
  const std::vector<Student> alone = seats_;
  const OwnWork own = [&](std::size_t seat, std::size_t i) { return alone[seat].work[i]; };
  has_teams_ = has_teams.value_or(sheet == Site::moodle || sheet == Site::github ||
                                  are_teams(groups_, seats_, own));
  for (const Group& group : groups_) {
    for (const std::size_t seat : group.members) {
      seats_[seat].work = work_of(seat, own);
      // Even if nothing is shared, those of a small group may well have worked together.
      if (has_teams_ || group.members.size() <= max_team_size) seats_[seat].group = group.name;
    }
  }
}

/// In a team assignment Moodle reads every number of a feedback zip as a group's. So rows get their
/// participants' numbers only where the assignment is known to be for single students.
void Enrolment::give_moodle_accounts() {
  const bool by_teams =
      std::ranges::any_of(groups_, [](const Group& it) { return !it.submitters.empty(); });
  const bool by_students = std::ranges::any_of(seats_, [](const Student& it) {
    return it.row && std::ranges::count(it.accounts, Site::moodle, &SiteAccount::site) > 0;
  });
  const bool is_single = !by_teams && (by_students || (groups_.empty() && stranger_.empty()));
  for (std::size_t i = 0; i < rows_.size(); ++i) {
    std::vector<SiteAccount>& accounts = seats_[i].accounts;
    if (is_single && std::ranges::count(accounts, rows_[i].site_id, &SiteAccount::id) == 0) {
      accounts.push_back({Site::moodle, rows_[i].site_id});
    }
    std::erase_if(accounts, [&](const SiteAccount& it) {
      return by_teams && it.site == Site::moodle && it.team.empty();
    });
  }
}

void Enrolment::seat(Student& submitter, const Fit& fit) {
  const std::size_t row = fit.rows[0];
  Student& student = seats_[row];
  taken_ids_.insert(submitter.id);
  if (fit.has_other_name) {
    named_as_teams_.emplace_back(row, submitter.name);
    for (SiteAccount& account : submitter.accounts) account.team = submitter.name;
  }
  if (!rows_[row].name.empty()) submitter.name = rows_[row].name;
  // The id that the teacher corrected must not take this student's feedback to another.
  if (fit.is_by_teacher && sheet_ == Site::moodle) {
    std::erase_if(submitter.accounts,
                  [](const SiteAccount& it) { return it.site == Site::moodle; });
  }
  if (!places_[row].is_taken || fit.is_by_teacher) std::swap(student, submitter);
  places_[row].is_taken = true;
  for (std::size_t i = 0; i < submitter.work.size(); ++i) {
    if (!is_missing(submitter.work[i])) student.work[i] = std::move(submitter.work[i]);
  }
  append(student.accounts, submitter.accounts);
}

void Enrolment::set_aside(Student& submitter, const Fit& fit) {
  submitter.attention.push_back(fit.doubt);
  submitter.lacks_row = true;
  if (fit.may_be_anyone && stranger_.empty()) stranger_ = label(submitter);
  for (const std::size_t row : fit.rows) {
    if (places_[row].claimant.empty()) places_[row].claimant = label(submitter);
    if (submitter.might_be.size() < 5) submitter.might_be.push_back(rows_[row].id());
  }
  add(std::move(submitter));
}

void Enrolment::form_groups(const std::vector<Fit>& fits, std::vector<Student>& submitters) {
  std::map<std::string, std::size_t> by_name;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    if (rows_[row].group.empty()) continue;
    const auto [known, is_new] = by_name.try_emplace(lower_case(rows_[row].group), groups_.size());
    if (is_new) groups_.push_back({rows_[row].group});
    groups_[known->second].members.push_back(row);
    places_[row].group = known->second;
  }
  for (std::size_t i = 0; i < fits.size(); ++i) {
    if (fits[i].kind != Fit::Kind::team) continue;
    Group& group = groups_[by_name.at(lower_case(rows_[fits[i].rows[0]].group))];
    // One member holds the team's account: on Canvas, the one whose id it has.
    for (SiteAccount account : submitters[i].accounts) {
      account.team = group.name;
      const auto own = std::ranges::find_if(
          group.members, [&](std::size_t seat) { return seats_[seat].id == account.id; });
      seats_[own != group.members.end() ? *own : group.members[0]].accounts.push_back(account);
    }
    group.submitters.push_back(std::move(submitters[i]));
  }
}

std::size_t Enrolment::add(Student student) {
  while (!taken_ids_.insert(student.id).second) student.id += " (no row)";
  for (Group& group : groups_) {
    if (lower_case(group.name) == lower_case(student.group)) group.members.push_back(seats_.size());
  }
  seats_.push_back(std::move(student));
  return seats_.size() - 1;
}

void Enrolment::rename(std::size_t seat, const std::string& id) {
  if (taken_ids_.insert(id).second) seats_[seat].id = id;
}

const Group* Enrolment::group_of(std::size_t seat) const {
  return seat < places_.size() && places_[seat].group ? &groups_[*places_[seat].group] : nullptr;
}

/// A worksheet knows nothing of the work that came from another assignment's download.
void Enrolment::add_record(std::size_t row, HandIn& hand_in) const {
  if (places_[row].has_several && hand_in.account != rows_[row].site_id) return;
  apply_record(rows_[row].record, hand_in);
}

/// Why a row must not simply get a zero for what it lacks; empty if it may.
std::string Enrolment::objection(const Student& student) const {
  const Row& row = rows_[*student.row];
  const Place& place = places_[*student.row];
  const bool is_absent = !place.is_taken && std::ranges::all_of(student.work, [](const HandIn& it) {
    return is_missing(it) && it.submitter.empty();
  });
  const std::string& claimant = place.claimant.empty() && is_absent ? stranger_ : place.claimant;
  if (!claimant.empty()) return "has no submission, unless it is that of " + claimant;
  if (row.record.is_reopened && std::ranges::all_of(student.work, is_missing)) {
    return "the attempt was reopened, and Moodle's download lacks the one before; save that from "
           "the student's grading page";
  }
  if (row.has_grade() && !row.is_exempt() && std::ranges::all_of(student.work, is_missing)) {
    return fmt::format("no program was found, but the roster has the grade '{}', which is kept",
                       one_line(row.grade, 40));
  }
  if (!is_absent) return "";
  if (row.record.is_submitted) return "the roster shows a submission, but the download has none";
  for (const auto& [named_row, name] : named_as_teams_) {
    if (row.is_exempt() || (places_[named_row].group && has_teams_)) continue;
    return fmt::format(
        "has no submission, but names such as '{}' look like teams'; give the roster a Group "
        "column",
        name);
  }
  return has_strays_ ? "has no submission, unless it is a file that names no student" : "";
}

std::vector<HandIn> Enrolment::work_of(std::size_t seat, const OwnWork& own) const {
  const Group* group = group_of(seat);
  std::vector<HandIn> work;
  for (std::size_t i = 0; i < seats_[seat].work.size(); ++i) {
    HandIn& hand_in = work.emplace_back(own(seat, i));
    // What came in a group's own name is its members', whatever the others are.
    if (group == nullptr || !is_missing(hand_in) || (!has_teams_ && group->submitters.empty()))
      continue;
    std::optional<HandIn> shared = shared_work(*group, seats_, i, own);
    if (!shared) continue;
    add_record(seat, hand_in = std::move(*shared));
    // A sheet may have the time of a team's upload on one member's row alone.
    for (const std::size_t mate : group->members) {
      if (mate < rows_.size() && !hand_in.submitted && hand_in.unread_time.empty())
        add_record(mate, hand_in);
    }
  }
  return work;
}

Student Enrolment::student(std::size_t seat, const OwnWork& own) const {
  Student student = seats_[seat];
  if (own) student.work = work_of(seat, own);
  if (!student.row) return student;
  if (rows_[seat].is_exempt() && !std::ranges::all_of(student.work, is_missing)) {
    student.attention.push_back("the roster keeps its mark " + rows_[seat].grade);
  }
  const std::string cause = objection(student);
  for (HandIn& hand_in : student.work) withhold_zero(hand_in, cause);
  return student;
}

}  // namespace judge::roster
