#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "model/class_results.hpp"
#include "model/written_time.hpp"

namespace judge::roster {

/// What a row says about whether and when its student handed in.
struct Record {
  bool is_submitted = false;
  bool is_draft = false;
  /// The teacher allowed another attempt, and nothing has been handed in since.
  bool is_reopened = false;
  bool is_late = false;
  std::string unread_status;
  std::optional<std::chrono::seconds> late_by;
  std::optional<ClockTime> time;
  /// The cell, if it has digits and yet is not one time.
  std::string unread_time;
  std::optional<ClockTime> extension;
};

/// `status` is Moodle's: "Submitted for grading - 1 day 2 hours late - Graded".
Record read_record(std::string_view status, std::string_view time, DateOrder order);

/// What the record does not say stays as it is.
void apply_record(const Record& record, HandIn& hand_in);

}  // namespace judge::roster
