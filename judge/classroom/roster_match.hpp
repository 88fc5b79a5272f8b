#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classroom/roster_rows.hpp"
#include "model/gradebook.hpp"

namespace judge {

/// Which row is whose.
struct RosterMatch {
  /// For each row, the index of the student who certainly owns it.
  std::vector<std::optional<std::size_t>> owners;
  /// For each row, a submitter without a row who may be its student; or empty.
  Strings claimants;
  /// For each student, why there is no row; empty if there is one.
  Strings doubts;
};

/// A site's own sheet is matched to its own download by id alone. Otherwise a submitter gets the
/// one row that has their id, or else their name, unless another submitter fits it too.
RosterMatch match_rows(const std::vector<RosterRow>& rows, Site sheet, const Gradebook& book);

}  // namespace judge
