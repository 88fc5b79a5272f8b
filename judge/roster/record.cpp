#include "roster/record.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace judge::roster {
namespace {

using namespace std::chrono_literals;

constexpr const char* digits = "0123456789";

// Moodle's words in English, German, French, Spanish, Italian, Portuguese, Dutch and Chinese, as
// far as they are needed to tell one from another.
const Strings submitted_states{"submitted", "zur bewertung",       "remis", "enviado", "consegnato",
                               "submetido", "opdracht ingestuurd", "已提交"};
const Strings draft_states{"draft",    "entwurf", "brouillon",
                           "borrador", "bozza",   "trabalho em curso",
                           "rascunho", "concept", "草稿"};
const Strings reopened_states{"reopened", "erneut geöffnet", "rouvert",  "reabiert",
                              "riapert",  "reabert",         "heropend", "重新开启"};
const Strings empty_states{"no submission", "keine abgabe",     "pas de travail",
                           "sin entrega",   "nessuna consegna", "não submetido",
                           "nenhum envio",  "geen ingestuurde", "没有作业"};
const std::pair<Strings, std::chrono::seconds> time_units[] = {
    {{"year", "jahr", "an", "año", "jaar", "jaren", "年"}, 365 * 24h},
    {{"day", "tag", "jour", "día", "giorn", "dia", "dag", "天"}, 24h},
    {{"hour", "stunde", "heure", "hora", "ora", "ore", "uur", "uren", "小时"}, 1h},
    {{"min", "分"}, 1min},
    {{"s", "秒"}, 1s}};

bool starts_with_any(std::string_view text, const Strings& words) {
  return std::ranges::any_of(words, [&](const std::string& it) { return text.starts_with(it); });
}

/// Of "… 1 day 2 hours"; none if a number has no known unit.
std::optional<std::chrono::seconds> duration_in(std::string_view text) {
  std::chrono::seconds total{};
  for (std::size_t at = 0; (at = text.find_first_of(digits)) != text.npos;) {
    const std::string number(text.substr(at, text.find_first_not_of(digits, at) - at));
    text = trim(text.substr(at + number.size()));
    const auto* unit =
        std::ranges::find_if(time_units, [&](auto& it) { return starts_with_any(text, it.first); });
    if (unit == std::end(time_units) || number.size() > 3) return std::nullopt;
    total += unit->second * std::stoi(number);
  }
  return total;
}

/// Removes the last part of a status if that has a time of day, and returns the time.
std::optional<ClockTime> take_extension(std::string& said, DateOrder order) {
  // Older Moodles put nothing between the parts.
  said = replace_all(said, "extension granted", " - extension granted");
  const std::size_t part = said.rfind(" - ");
  if (part == said.npos) return std::nullopt;
  const std::string last = replace_all(said.substr(part), ": ", " ");
  if (!contains(last, ":")) return std::nullopt;
  said.erase(part);
  return parse_written_time(replace_all(last, "：", " "), order);
}

}  // namespace

Record read_record(std::string_view status, std::string_view time, DateOrder order) {
  std::string said = lower_case(trim(status));
  Record record{.is_submitted = starts_with_any(said, submitted_states),
                .is_draft = starts_with_any(said, draft_states),
                .is_reopened = starts_with_any(said, reopened_states),
                .time = parse_written_time(time, order),
                .extension = take_extension(said, order)};
  if (!record.time && time.find_first_of(digits) != time.npos) {
    record.unread_time = one_line(time, 80);
  }
  if (record.is_reopened) {
    // The time is that of the reopening, and an earlier download may still have the work.
    record.time.reset();
    record.unread_time = one_line(status, 80);
  }
  if (record.is_reopened || starts_with_any(said, empty_states)) return record;
  if (!record.is_submitted && !record.is_draft) {
    record.unread_status = one_line(status, 80);
    record.is_submitted = record.time || (!status.empty() && !record.unread_time.empty());
    return record;
  }
  record.late_by = duration_in(said);
  record.is_late = record.late_by != 0s;
  if (record.late_by >= 1h) {
    // Moodle rounds down to two units, so "1 day" has begun the second day.
    *record.late_by += 1s;
  } else if (record.late_by && record.time && record.time->clock.time_since_epoch() % 1min == 0s) {
    // The time is cut to minutes, and Moodle's deadlines have no seconds.
    record.time->clock += *record.late_by % 1min;
  }
  return record;
}

void apply_record(const Record& record, HandIn& hand_in) {
  if (record.extension) hand_in.extension = record.extension;
  // The teacher may yet put the earlier attempt in the place of what is missing.
  if ((hand_in.result.verdict == Verdict::missing && !record.is_reopened) || hand_in.is_sent)
    return;
  hand_in.is_draft |= record.is_draft || !record.unread_status.empty();
  hand_in.unread_status = record.unread_status;
  hand_in.late |= record.is_late;
  if (record.late_by) hand_in.late_by = record.late_by;
  if (record.time || !record.unread_time.empty()) {
    hand_in.submitted = record.time;
    hand_in.unread_time = record.unread_time;
  }
}

}  // namespace judge::roster
