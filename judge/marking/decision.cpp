#include "marking/decision.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/error.hpp"
#include "base/units.hpp"
#include "marking/times.hpp"

namespace judge::marking {
namespace {

std::string points_phrase(double points) {
  return short_decimal(points, 6) + (points == 1 ? " point" : " points");
}

constexpr std::size_t max_comment_size = 10'000;

/// Calls `visit` with the name and the field of each option.
void each_option(auto& it, auto visit) {
  visit("is", it.is);
  visit("use", it.use);
  visit("replace", it.replace);
  visit("points", it.points);
  visit("add", it.add);
  visit("days_late", it.days_late);
  visit("accept_draft", it.accepts_draft);
  visit("due", it.due);
  visit("excuse", it.excuses);
  visit("comment", it.comment);
}

template <class Value>
std::string option_text(const std::optional<Value>& value) {
  if constexpr (std::is_same_v<Value, ClockTime>) {
    return to_string(*value);
  } else {
    return fmt::format("{}", *value);
  }
}
std::string option_text(bool /*is_set*/) { return "true"; }

// Each returns what the text must be, or "" if it is that.
std::string read_option(const std::string& text, std::optional<std::string>& value) {
  value = text;
  return "";
}
std::string read_option(const std::string& /*text*/, bool& value) {
  value = true;
  return "";
}
std::string read_option(const std::string& text, std::optional<double>& value) {
  value = parse_decimal(text);
  return value ? "" : "a number, as in 7.5";
}
std::string read_option(const std::string& text, std::optional<int>& value) {
  const double number = parse_decimal(text).value_or(0.5);
  if (number != std::floor(number) || std::abs(number) > 1e9) return "a whole number";
  value = static_cast<int>(number);
  return "";
}
std::string read_option(const std::string& text, std::optional<ClockTime>& value) {
  value = parse_time(text);
  return value ? "" : "a date and a time, as in 2026-10-08T23:59";
}

}  // namespace

bool Decision::is_about_files() const {
  return use || replace || points || add || days_late || accepts_draft;
}

bool Decision::is_empty() const { return !(is_about_files() || due || excuses || is || comment); }

Decision Decision::without_files() const {
  return {.student = student,
          .problem = problem,
          .due = due,
          .excuses = excuses,
          .is = is,
          .comment = comment,
          .place = place,
          .stamps = stamps};
}

std::vector<std::pair<std::string, std::string>> Decision::options() const {
  std::vector<std::pair<std::string, std::string>> all;
  each_option(*this, [&](const char* name, const auto& value) {
    if (value) all.emplace_back(name, option_text(value));
  });
  return all;
}

void Decision::set(const std::string& option, const std::optional<std::string>& text) {
  each_option(*this, [&](const char* name, auto& value) {
    if (option != name) return;
    value = {};
    const std::string wanted = text ? read_option(*text, value) : "";
    if (wanted.empty()) return;
    throw InputError("'{}' must be {}, not '{}'", name, wanted, one_line(*text, 60));
  });
}

const Strings& option_names() {
  static const Strings names = [] {
    Strings all;
    const Decision any;
    each_option(any, [&](const char* name, const auto&) { all.emplace_back(name); });
    return all;
  }();
  return names;
}

std::string fault_in(const Decision& decision) {
  const auto out_of = [](const char* name, double least, double most) {
    return fmt::format("'{}' must be from {} to {}", name, least, most);
  };
  if (decision.points && (*decision.points < 0 || *decision.points > max_points)) {
    return out_of("points", 0, max_points) + "; to take points off, add a negative number";
  }
  if (std::abs(decision.add.value_or(0)) > max_points)
    return out_of("add", -max_points, max_points);
  if (decision.days_late && (*decision.days_late < 0 || *decision.days_late > max_days_late)) {
    return out_of("days_late", 0, max_days_late);
  }
  if (decision.comment && decision.comment->size() > max_comment_size) {
    return fmt::format("a comment may have at most {} bytes", max_comment_size);
  }
  if (decision.use && decision.replace) return "give 'use' or 'replace', not both";
  if (decision.problem.empty() && decision.is_about_files()) {
    return "a decision on files, points or days late needs a 'problem'";
  }
  return !decision.problem.empty() && decision.is
             ? "'is' is about the student, and takes no problem"
             : "";
}

std::string decision_text(const Decision& decision) {
  Strings parts;
  if (decision.is) parts.push_back("is the roster's " + *decision.is);
  if (decision.use) parts.push_back("use " + *decision.use);
  if (decision.replace) parts.push_back("grade " + *decision.replace + " instead");
  if (decision.accepts_draft) parts.emplace_back("accept the draft");
  if (decision.due) parts.push_back("due " + time_text(*decision.due));
  if (decision.days_late) {
    parts.push_back(*decision.days_late == 0 ? "on time"
                                             : counted(*decision.days_late, "day") + " late");
  }
  if (decision.points) parts.push_back("give " + points_phrase(*decision.points));
  if (decision.add) {
    parts.push_back((*decision.add < 0 ? "take off " : "add ") +
                    points_phrase(std::abs(*decision.add)));
  }
  if (decision.excuses) parts.emplace_back("excused");
  if (decision.comment) parts.push_back(fmt::format("comment \"{}\"", *decision.comment));
  return printable(join(parts, "; "));
}

}  // namespace judge::marking
