// What the clock allows a student to see and to do.

#include <algorithm>

#include "marking/gradebook.hpp"
#include "marking/times.hpp"

namespace judge::marking {

bool Gradebook::has_started() const { return !assignment().start || now >= *assignment().start; }

Time Gradebook::start() const { return assignment().start.value_or(record().opened.value_or(now)); }

std::optional<Time> Gradebook::end() const {
  std::optional<Time> latest;
  for (std::size_t i = 0; i < assignment().problems.size(); ++i) {
    latest = std::max(latest, Terms(assignment(), i).due());
  }
  return latest;
}

bool Gradebook::is_frozen() const {
  const std::optional<Time>& freeze = assignment().freeze;
  return freeze && now >= *freeze && record().thawed != freeze;
}

std::optional<int> Gradebook::attempts_left(std::size_t seat, std::size_t problem) const {
  if (!assignment().attempts) return std::nullopt;
  const auto used = std::ranges::count_if(
      attempts(seat, problem), [](const Entry& each) { return !each.submission.is_free(); });
  return std::max(0, *assignment().attempts - static_cast<int>(used));
}

std::string Gradebook::why_closed(std::size_t seat, std::size_t problem) const {
  const Grade at_best = terms(seat, problem).at_best(now);
  if (at_best.is_late && !assignment().late) return "The deadline has passed.";
  if (at_best.is_late && at_best.points == 0) return "It is too late for this to earn any points.";
  return attempts_left(seat, problem) == 0 ? "You have no attempts left for this problem." : "";
}

ClockTime Gradebook::clock_at(Time time) const {
  return marking::clock_at(std::chrono::floor<std::chrono::seconds>(time), assignment().zone);
}

}  // namespace judge::marking
