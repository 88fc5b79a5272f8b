#pragma once

#include <unordered_set>

#include "roster/match.hpp"
#include "roster/teams.hpp"

namespace judge::roster {

constexpr const char* no_teams_notice =
    "the roster's groups were not taken for teams, as they are large or their members handed in "
    "different work";

/// Who is who in a class. Each student has a seat: first the rows, in their order, and then the
/// submitters who surely have none.
class Enrolment {
 public:
  /// With no rows, the submitters are the class. `nothing` is the work of one who is absent. The
  /// rows must outlive it. Unless `has_teams` says, the sheet and the download tell if groups are
  /// teams.
  Enrolment(const std::vector<Row>& rows, Site sheet, const Identities& identities,
            ClassResults submitted, const std::vector<HandIn>& nothing,
            std::optional<bool> has_teams = {});

  /// Each with what the download has of them or their team, and the sheet's record of it.
  const std::vector<Student>& seats() const { return seats_; }
  const std::vector<Group>& groups() const { return groups_; }
  /// Null for none.
  const Group* group_of(std::size_t seat) const;
  /// Whether the download has anything of theirs.
  bool has_submitter(std::size_t seat) const {
    return seat >= rows_.size() || places_[seat].is_taken;
  }

  /// Adds a student who has no row, under an id that nobody else has. Their work counts for their
  /// `group`. Returns their seat.
  std::size_t add(Student student);
  void rename(std::size_t seat, const std::string& id);

  bool has_teams() const { return has_teams_; }

  /// With their own work, or else their team's. Every doubt about whose work is whose is attention,
  /// and never a zero. By default, their own work is that of their seat.
  Student student(std::size_t seat, const OwnWork& own = {}) const;

 private:
  struct Place {
    bool is_taken = false;
    /// A submitter without a row who may be its student; or empty.
    std::string claimant;
    /// Its student is in several of Moodle's downloads.
    bool has_several = false;
    std::optional<std::size_t> group;
  };

  void seat(Student& submitter, const Fit& fit);
  void set_aside(Student& submitter, const Fit& fit);
  void form_groups(const std::vector<Fit>& fits, std::vector<Student>& submitters);
  void give_moodle_accounts();
  void add_record(std::size_t row, HandIn& hand_in) const;
  std::vector<HandIn> work_of(std::size_t seat, const OwnWork& own) const;
  std::string objection(const Student& student) const;

  const std::vector<Row>& rows_;
  Site sheet_;
  /// Whether the download has files that name no student.
  bool has_strays_;
  bool has_teams_ = true;
  std::vector<Student> seats_;
  /// One for each row.
  std::vector<Place> places_;
  std::vector<Group> groups_;
  /// A submitter who may be anybody; or empty.
  std::string stranger_;
  /// The rows whose work came under another name, and that name.
  std::vector<std::pair<std::size_t, std::string>> named_as_teams_;
  std::unordered_set<std::string> taken_ids_;
};

/// Makes a question of work that is missing.
void withhold_zero(HandIn& hand_in, const std::string& cause);

/// "'Student A' (s01)".
std::string label(const Student& student);

}  // namespace judge::roster
