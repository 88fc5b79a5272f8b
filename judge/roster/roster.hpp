#pragma once

#include <functional>
#include <string>
#include <vector>

#include "model/class_results.hpp"
#include "roster/columns.hpp"
#include "roster/match.hpp"
#include "roster/rows.hpp"
#include "roster/sheet.hpp"

namespace judge::roster {

/// A roster as the teacher gave it.
struct RosterFile {
  SourceFile sheet;
  /// Empty for UTF-8.
  std::string encoding;
  Settings settings;
};

/// Throws InputError.
inline RosterFile read_roster_file(const fs::path& path, const std::string& encoding,
                                   const Settings& settings) {
  return {{path, read_file(path, max_sheet_size)}, encoding, settings};
}

/// A course site's sheet, or a teacher's plain list. See docs/rosters.md.
class Roster {
 public:
  /// A line for the student about their grade.
  using Summary = std::function<std::string(const Student&)>;

  /// Throws InputError.
  explicit Roster(RosterFile saved);

  const RosterFile file;

  const std::vector<Row>& rows() const { return rows_; }
  Site site() const { return columns_.site; }
  /// One for each row, and then the names of the groups.
  Strings ids() const;

  /// Throws InputError if the sheet has a maximum, and `possible` points cannot be scaled to it.
  void require_scale(double possible) const;
  /// Makes the book's submitters the students of an `Enrolment`. Throws as `require_scale` does.
  void enrol(ClassResults& book, const Identities& identities = {}) const;

  /// The file's bytes with the final grades of the enrolled book. A cell whose grade is open stays
  /// as it is, and so does an excused one, except on Canvas. Moodle's comments get `summary`, after
  /// what the teacher wrote there.
  std::string filled(const ClassResults& book, const Summary& summary = {}) const;

  /// A line for each grade of the sheet that `filled` changes.
  Strings replaced(const ClassResults& book) const;

  /// How to upload the `filled` sheet, and what it leaves to do by hand; none for a plain list.
  Strings upload_steps(const ClassResults& book, const std::string& path) const;

 private:
  struct Entry {
    const Row* row;
    const Student* student;
    /// Empty for excused work, where the sheet has no mark for that.
    std::string grade;
    /// For the comment, where the cell's number is not the total's.
    std::string remark;
    /// It was cut down to the maximum.
    bool is_capped = false;
  };

  std::vector<Entry> entries(const ClassResults& book) const;

  Sheet sheet_;
  RosterColumns columns_;
  std::vector<Row> rows_;
};

}  // namespace judge::roster
