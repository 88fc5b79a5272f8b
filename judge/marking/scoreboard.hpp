#pragma once

#include <chrono>
#include <vector>

#include "marking/gradebook.hpp"

namespace judge::marking {

constexpr std::chrono::minutes icpc_penalty{20};

struct BoardCell {
  /// Under ICPC, up to and including the first accepted one.
  int judged = 0;
  int pending = 0;
  bool is_solved = false;
  double points = 0;
  /// From the start to the submission that counts.
  std::chrono::minutes time{};
};

struct BoardRow {
  /// Equal results share it.
  int rank = 0;
  std::string student;
  std::string name;
  int solved = 0;
  std::chrono::minutes penalty{};
  double points = 0;
  /// Of the latest submission that counts.
  std::chrono::minutes latest{};
  std::vector<BoardCell> cells;
};

/// A row for each student, best first: by problems solved and then penalty time under ICPC rules,
/// and else by points. If `hides_frozen`, what came during a freeze is pending, whatever became of
/// it.
std::vector<BoardRow> scoreboard(const Gradebook& book, bool hides_frozen);

}  // namespace judge::marking
