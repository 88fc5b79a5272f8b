#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/class_results.hpp"
#include "roster/rows.hpp"

namespace judge::roster {

/// The teacher's word on who is who: by a submitter's id, an id, name or group of the roster.
using Identities = std::map<std::string, std::string>;

/// Whom a submitter stands for.
struct Fit {
  enum class Kind { student, team, doubtful };

  Kind kind = Kind::doubtful;
  /// The student's row, the team's, or those that might be meant.
  std::vector<std::size_t> rows;
  /// Why it is doubtful.
  std::string doubt;
  /// Any row without a submission might be theirs.
  bool may_be_anyone = false;
  /// The id is the student's, but the name is not: it is likely their team's.
  bool has_other_name = false;
  bool is_by_teacher = false;
};

/// One for each of the book's students. A site's own sheet is matched to its own download by id,
/// which the name must bear out. Otherwise a submitter gets the one row that has their id, or else
/// their name, or else the group of their name. Two fit one row only by the teacher's word, and
/// only if they handed in for different problems.
std::vector<Fit> match_rows(const std::vector<Row>& rows, Site sheet, const ClassResults& book,
                            const Identities& identities);

}  // namespace judge::roster
