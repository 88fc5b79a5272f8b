#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/units.hpp"

namespace judge::marking {

/// A ledger stores it by its number.
enum class Role { student, teacher };

/// Somebody who can log in, or once could.
struct Person {
  std::string id;
  std::string name;
  Role role = Role::student;
  /// When they became known.
  Time joined;
  /// Their place among the roster's rows.
  std::optional<std::size_t> row;
  /// That of their last row; empty for none.
  std::string group;
  /// The roster lists them no more. Their work stays, and they cannot log in.
  bool has_left = false;
  /// An assignment's `extensions` may still use them.
  std::vector<std::string> former_ids;

  bool is_teacher() const { return role == Role::teacher; }
};

/// The new id or name by the old one.
using Renames = std::map<std::string, std::string>;

/// Makes `people` those `listed`. One whose name or id has been corrected stays the same person:
/// the row with both their id and their name is theirs, or else the only free one with their name,
/// or else that with their id. If `is_complete`, every other student has left. Returns the ids that
/// changed.
Renames follow_roster(std::vector<Person>& people, const std::vector<Person>& listed,
                      bool is_complete);

}  // namespace judge::marking
