#pragma once

#include <string>

#include "base/files.hpp"
#include "model/class_results.hpp"
#include "report/student_view.hpp"

// What goes back to the course site for each student. docs/rosters.md has the importers' rules.

namespace judge::course {

/// "Pots: 36 of 40 (tests 100%, 1 day late −4). Maze: 60 of 60. Total: 96 of 100."
std::string feedback_summary(const report::StudentView& view);

/// A team's folder has a number that Moodle's importer would take for some student's, and only a
/// roster tells the two apart. Without one, this goes by the names, and leaves a notice.
bool may_return_to_moodle(ClassResults& book, bool has_roster);

/// Packs the students' `pages` under the names that Moodle's or Canvas' importer wants; writes
/// nothing if none has an account there. Throws JudgeError.
void write_feedback_zip(const ClassResults& book, Site site, const fs::path& pages,
                        const fs::path& zip);

}  // namespace judge::course
