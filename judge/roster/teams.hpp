#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/class_results.hpp"

namespace judge::roster {

/// A larger group that hands in under its members' own names is a section of the course.
constexpr std::size_t max_team_size = 8;

/// What the student in a seat handed in for a problem themselves.
using OwnWork = std::function<HandIn(std::size_t seat, std::size_t problem)>;

/// Those whom a roster's column puts together.
struct Group {
  std::string name;
  /// Their seats.
  std::vector<std::size_t> members;
  /// Who handed in under the group's own name.
  std::vector<Student> submitters;
};

/// Whether the groups hand in together. In lab groups and sections each student has work of their
/// own, which must not go to an absent neighbour.
bool are_teams(const std::vector<Group>& groups, const std::vector<Student>& seats,
               const OwnWork& own);

/// What a member with no work for the problem gets: the team's, or ATTENTION if it has several.
/// None if the team has nothing.
std::optional<HandIn> shared_work(const Group& team, const std::vector<Student>& seats,
                                  std::size_t problem, const OwnWork& own);

}  // namespace judge::roster
