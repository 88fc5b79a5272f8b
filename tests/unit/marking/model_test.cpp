// Marking against a model of the manual that shares nothing with it: whole numbers for points, the
// C library for zones, and a day at a time for lateness.

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>
#include <cstdlib>
#include <ctime>

#include "unit/marking/classroom.hpp"

namespace judge::marking {
namespace {

constexpr long hour = 3600, day = 24 * hour;
constexpr long units_per_point = 10'000;

struct Case {
  int worth = 0;
  /// In percent; none for a hand-in that is open or missing.
  std::optional<int> score;
  bool is_missing = false;
  std::time_t due = 0;
  std::time_t now = 0;
  std::optional<std::time_t> submitted;
  bool is_flagged_late = false;
  bool is_draft = false;
  std::optional<int> percent_per_day;
  std::optional<int> max_days;

  std::optional<std::time_t> extension;
  std::optional<int> days_late;
  std::optional<int> points;
  std::optional<int> add;
  bool accepts_draft = false;
  bool is_excused = false;
};

/// Sets the C library's zone while it lives.
struct LibraryZone {
  explicit LibraryZone(const std::string& name) {
    setenv("TZ", name.c_str(), 1);
    tzset();
  }
  ~LibraryZone() {
    unsetenv("TZ");
    tzset();
  }
};

std::time_t days_after(std::time_t start, int days) {
  std::tm clock = *std::localtime(&start);
  clock.tm_mday += days;
  clock.tm_isdst = -1;
  return std::mktime(&clock);
}

std::optional<int> model_days(const Case& it) {
  if (it.days_late) return it.days_late;
  if (it.is_missing) return 0;
  if (!it.submitted) return it.is_flagged_late && !it.extension ? std::nullopt : std::optional(0);
  int days = 0;
  while (*it.submitted > days_after(it.extension.value_or(it.due), days)) ++days;
  return days;
}

/// In units; none while a question is open.
std::optional<long> model_points(const Case& it) {
  if (it.is_excused) return 0;
  long units = 0;
  if (it.points) {
    units = *it.points * units_per_point;
  } else if (!it.score && (!it.is_missing || it.extension > it.now)) {
    return std::nullopt;
  } else if (const long earned = 1L * it.score.value_or(0) * it.worth; earned > 0) {
    const std::optional<int> days = model_days(it);
    if ((it.is_draft && !it.accepts_draft) || (it.percent_per_day && !days)) return std::nullopt;
    int kept = 100;
    for (int passed = 1; it.percent_per_day && passed <= *days; ++passed) {
      kept = it.max_days && passed > *it.max_days ? 0 : std::max(0, kept - *it.percent_per_day);
    }
    units = (earned * kept + 50) / 100 * 100;
  }
  return std::max(0L, units + it.add.value_or(0) * units_per_point);
}

int pick(int least, int most) { return *rc::gen::resize(100, rc::gen::inRange(least, most + 1)); }
bool one_in(int count) { return pick(1, count) == 1; }
std::optional<int> maybe(int count, int least, int most) {
  return one_in(count) ? std::optional(pick(least, most)) : std::nullopt;
}

/// An afternoon or evening near one of 2026's changes of the clocks.
std::time_t any_deadline() {
  const std::pair<int, int> changes[] = {{2, 8}, {2, 29}, {3, 5}, {9, 4}, {9, 25}, {10, 1}};
  const auto [month, date] = changes[pick(0, 5)];
  std::tm clock{.tm_min = pick(0, 59),
                .tm_hour = pick(12, 23),
                .tm_mday = date - pick(0, 4),
                .tm_mon = month,
                .tm_year = 126,
                .tm_isdst = -1};
  return std::mktime(&clock);
}

Case any_case(const Case& shared) {
  Case it = shared;
  it.is_missing = one_in(8);
  if (!it.is_missing && !one_in(8)) it.score = one_in(3) ? 100 : pick(0, 100);
  if (one_in(5)) it.extension = days_after(it.due, pick(1, 3));
  if (!one_in(4)) {
    const long slips[] = {0, 1, -1, hour, -hour, hour + 1, 1 - hour, pick(0, day)};
    it.submitted = it.due + pick(-1, 6) * day + slips[pick(0, 7)];
  }
  it.is_flagged_late = one_in(3);
  it.is_draft = one_in(8);
  it.accepts_draft = one_in(2);
  it.days_late = maybe(8, 0, 5);
  it.points = maybe(8, 0, it.worth);
  it.add = maybe(4, -30, 10);
  it.is_excused = one_in(10);
  return it;
}

/// As a site might give it: in UTC, with the local offset, or as the bare clock.
ClockTime written(std::time_t time) {
  const int style = pick(0, 2);
  const char* formats[] = {"%F %T UTC", "%FT%T%z", "%F %T"};
  char text[40];
  std::strftime(text, sizeof text, formats[style],
                style == 0 ? std::gmtime(&time) : std::localtime(&time));
  return parse_time(text).value();
}

void add_case(const Case& it, const std::string& problem, Student& student, Classroom& room) {
  HandIn& hand_in = student.work.emplace_back();
  hand_in.result = {.problem = problem,
                    .verdict = it.is_missing ? Verdict::missing : Verdict::attention,
                    .score = it.is_missing ? std::optional(0.0) : std::nullopt,
                    .message = "why"};
  if (it.score) hand_in = room.downloaded(student.id, *it.score, problem);
  if (it.submitted) hand_in.submitted = written(*it.submitted);
  hand_in.late = it.is_flagged_late;
  hand_in.is_draft = it.is_draft;
  room.record.decisions.push_back(
      {.student = student.id,
       .problem = problem,
       .points = it.points,
       .add = it.add,
       .days_late = it.days_late,
       .accepts_draft = it.accepts_draft,
       .due = it.extension ? std::optional(written(*it.extension)) : std::nullopt,
       .excuses = it.is_excused});
}

bool is_near(double points, long units) {
  return std::abs(points * units_per_point - static_cast<double>(units)) < 1e-3;
}

void check_student(const Student& student, const std::vector<Case>& cases) {
  std::optional<long> total = 0;
  int most = 0;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const Grade grade = student.work[i].grade();
    const std::optional<long> wanted = model_points(cases[i]);
    RC_ASSERT(grade.points.has_value() == wanted.has_value());
    RC_ASSERT(open_question(student.work[i]).empty() == wanted.has_value());
    RC_ASSERT(student.work[i].commands.empty() == wanted.has_value());
    total = total && wanted ? std::optional(*total + *wanted) : std::nullopt;
    most += cases[i].is_excused ? 0 : cases[i].worth;
    if (!wanted) continue;
    RC_ASSERT(is_near(*grade.points, *wanted));
    double steps = std::round(grade.raw.value_or(0) * 100) / 100;
    for (const Adjustment& step : grade.adjustments) steps += step.points;
    RC_ASSERT(is_near(steps, *wanted));
  }
  const Grade sum = total_grade(student);
  RC_ASSERT(sum.max_points == most);
  RC_ASSERT(sum.points.has_value() == total.has_value());
  if (total) RC_ASSERT(is_near(*sum.points, *total));
}

TEST(MarkingModel, AgreesOnEveryGradeAndTotal) {
  EXPECT_TRUE(rc::check([] {
    const Strings zones{"Europe/Berlin", "America/New_York", "Australia/Lord_Howe", "Asia/Kolkata"};
    Classroom room;
    Assignment& scheme = room.record.assignment = {.zone = zones[pick(0, 3)]};
    const LibraryZone zone(scheme.zone);
    Case rule;
    if (!one_in(5)) {
      rule = {.percent_per_day = pick(0, 60), .max_days = maybe(2, 0, 4)};
      scheme.late = {static_cast<double>(*rule.percent_per_day), rule.max_days};
    }
    rule.now = any_deadline();
    const Strings problems{"a", "b"};
    std::vector<Case> terms;
    for (const std::string& problem : problems) {
      Case& it = terms.emplace_back(rule);
      it.worth = pick(1, 100);
      it.due = any_deadline();
      room.set(problem, it.worth);
      scheme.problems.back().due = written(it.due);
    }
    std::vector<Student>& submitters = room.record.intake.submitters;
    std::vector<std::vector<Case>> cases(10);
    for (std::vector<Case>& own : cases) {
      Student& student = submitters.emplace_back(Student{std::to_string(submitters.size())});
      for (std::size_t i = 0; i < terms.size(); ++i) {
        add_case(own.emplace_back(any_case(terms[i])), problems[i], student, room);
      }
    }
    const Time now{std::chrono::seconds(rule.now)};
    for (std::size_t i = 0; i < cases.size(); ++i) {
      check_student(room.student(std::to_string(i), now), cases[i]);
    }
  }));
}

}  // namespace
}  // namespace judge::marking
