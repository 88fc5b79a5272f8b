#include "roster/record.hpp"

#include "roster/columns.hpp"

namespace judge::roster {
namespace {

/// Of "… 1 day 2 hours".
std::optional<std::chrono::seconds> duration_in(std::string_view text) {
  constexpr std::pair<std::string_view, int> units[] = {
      {"year", 365 * 86'400}, {"day", 86'400}, {"hour", 3600}, {"min", 60}, {"sec", 1}};
  const Strings words = split_words(text);
  std::optional<std::chrono::seconds> total;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::string_view digits = trailing_digits(words[i - 1]);
    if (digits.empty() || digits.size() > 6) continue;
    for (const auto& [unit, seconds] : units) {
      if (!words[i].starts_with(unit)) continue;
      total = total.value_or(std::chrono::seconds()) +
              std::chrono::seconds(seconds) * std::stoi(std::string(digits));
    }
  }
  return total;
}

}  // namespace

Record read_record(std::string_view status, std::string_view time, DateOrder order) {
  const std::string said = lower_case(trim(status));
  Record record{.is_submitted = said.starts_with("submitted"),
                .is_draft = said.starts_with("draft"),
                .time = parse_written_time(time, order)};
  if (status.empty() && record.time) record.is_submitted = true;
  if (!record.time && time.find_first_of("0123456789") != time.npos) {
    record.unread_time = one_line(time, 80);
  }
  if (const std::size_t at = said.find(" late"); at != said.npos) {
    record.is_late = true;
    record.late_by = duration_in(said.substr(0, at));
  }
  constexpr std::string_view granted = "extension granted until:";
  if (const std::size_t at = said.find(granted); at != said.npos) {
    const std::string rest = said.substr(at + granted.size());
    record.extension = parse_written_time(rest.substr(0, rest.find(" - ")), order);
  }
  return record;
}

void apply_record(const Record& record, HandIn& hand_in) {
  if (hand_in.result.verdict == Verdict::missing || hand_in.is_sent) return;
  hand_in.is_draft |= record.is_draft;
  hand_in.late |= record.is_late;
  if (record.late_by) hand_in.late_by = record.late_by;
  if (record.extension) hand_in.extension = record.extension;
  if (record.time || !record.unread_time.empty()) {
    hand_in.submitted = record.time;
    hand_in.unread_time = record.unread_time;
  }
}

}  // namespace judge::roster
