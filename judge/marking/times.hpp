#pragma once

#include <chrono>
#include <string>

#include "model/clock_time.hpp"

namespace judge::marking {

using Instant = std::chrono::sys_seconds;

// A `zone` is a name of the tz database, such as "Europe/Berlin", or empty for none.

bool is_zone(const std::string& name);

/// The zone of this machine's clock; "UTC" if it has none.
std::string local_zone();

/// By the time's own offset, or else by `zone`, or else as UTC. Of a clock time that came twice,
/// it is the later if `is_deadline`, and else the earlier: both favour the student.
Instant instant_of(const ClockTime& time, const std::string& zone, bool is_deadline = false);

/// What the clocks of `zone` showed then, with their offset.
ClockTime clock_at(Instant instant, const std::string& zone);

/// "2026-10-05 23:59 +02:00", with seconds only if there are any. `parse_time` reads it back.
std::string time_text(const ClockTime& time);

/// The days begun after `due`; 0 up to and including it. A time without an offset is in `zone`,
/// or else has the deadline's offset. In a zone, a day ends at the deadline's time on the clock,
/// so one is 23 or 25 hours long when the clocks change.
int days_late(const ClockTime& submitted, const ClockTime& due, const std::string& zone);

}  // namespace judge::marking
