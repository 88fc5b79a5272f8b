#include "model/clock_time.hpp"

#include <date/date.h>
#include <fmt/core.h>

#include <cstdlib>
#include <sstream>

#include "base/text.hpp"

namespace judge {
namespace {

using TimeFields = date::fields<std::chrono::nanoseconds>;

/// Each of these two takes the start off `text` if it fits.
bool take_word(std::string_view& text, std::string_view word) {
  if (!text.starts_with(word)) return false;
  text = trim(text.substr(word.size()));
  return true;
}

bool take_fields(std::string_view& text, const char* format, TimeFields& fields,
                 std::chrono::minutes* offset = nullptr) {
  std::istringstream in{std::string(text)};
  fields = {};
  fields.has_tod = true;
  if (!date::from_stream(in, format, fields, static_cast<std::string*>(nullptr), offset))
    return false;
  text = in.eof() ? "" : trim(text.substr(in.tellg()));
  return true;
}

}  // namespace

std::optional<ClockTime> clock_time(int year, int month, int day, int hour, int minute,
                                    int second) {
  namespace chrono = std::chrono;
  const auto within = [](int value, int least, int most) {
    return least <= value && value <= most;
  };
  if (!within(year, 1970, 9999) || !within(month, 1, 12) || !within(day, 1, 31) ||
      !within(hour, 0, 23) || !within(minute, 0, 59) || !within(second, 0, 59)) {
    return std::nullopt;
  }
  const chrono::year_month_day date = chrono::year(year) / month / day;
  if (!date.ok()) return std::nullopt;
  return ClockTime{chrono::local_days(date) + chrono::seconds(3600 * hour + 60 * minute + second),
                   std::nullopt};
}

std::optional<ClockTime> parse_time(std::string_view text) {
  std::string plain = lower_case(trim(text));
  for (std::size_t i = 0; i < plain.size(); ++i) {
    if (i < 8 && (plain[i] == '/' || plain[i] == '.')) plain[i] = '-';
    if (i < 11 && plain[i] == 't') plain[i] = ' ';
    // The library would read 23:5, which may be a slip for 23:59.
    if (plain[i] == ':' && (i + 2 >= plain.size() || plain[i + 2] < '0' || plain[i + 2] > '9'))
      return {};
  }
  std::string_view rest = plain;
  TimeFields read;
  if (rest.find(' ') > rest.find(':') ||
      (!take_fields(rest, "%F %T", read) && !take_fields(rest, "%F %R", read))) {
    return std::nullopt;
  }
  auto hour = static_cast<int>(read.tod.hours().count());
  if (const bool is_pm = take_word(rest, "pm"); is_pm || take_word(rest, "am")) {
    if (hour < 1 || hour > 12) return std::nullopt;
    hour = hour % 12 + (is_pm ? 12 : 0);
  }
  std::optional<ClockTime> time =
      clock_time(static_cast<int>(read.ymd.year()), static_cast<unsigned>(read.ymd.month()),
                 static_cast<unsigned>(read.ymd.day()), hour, read.tod.minutes().count(),
                 read.tod.seconds().count());
  if (!time) return std::nullopt;
  if (take_word(rest, "z") || take_word(rest, "utc") || take_word(rest, "gmt"))
    time->offset.emplace(0);
  if (rest.starts_with('+') || rest.starts_with('-')) {
    if (rest.size() < 2 || rest[rest.size() - 2] > '5') return std::nullopt;  // +02:75
    const char* format = rest.size() == 5 && !contains(rest, ":") ? "%z" : "%Ez";
    if (!take_fields(rest, format, read, &time->offset.emplace())) return std::nullopt;
    if (abs(*time->offset) >= std::chrono::hours(15)) return std::nullopt;
  }
  return rest.empty() ? time : std::nullopt;
}

std::string to_string(const ClockTime& time) {
  std::string text = date::format("%FT%T", date::local_seconds(time.clock.time_since_epoch()));
  if (!time.offset) return text;
  const auto minutes = std::abs(time.offset->count());
  return fmt::format("{}{}{:02}:{:02}", text, time.offset->count() < 0 ? '-' : '+', minutes / 60,
                     minutes % 60);
}

}  // namespace judge
