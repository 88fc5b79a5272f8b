#include "cli/roster_options.hpp"

#include "base/error.hpp"

namespace judge::cli {

void RosterOptions::declare(Arguments& arguments) {
  arguments.option("--roster CSV", path,
                   "A Moodle worksheet, Canvas gradebook or plain list, to fill in");
  arguments.option("--roster-id COLUMN", settings.id_column, "The roster's column of ids");
  arguments.option("--roster-name COLUMN", settings.name_column, "Its column of names");
  arguments.option("--roster-grade COLUMN", settings.grade_column,
                   "Its column to fill in; for Canvas, the assignment's title or id");
  arguments.option("--roster-max-column COLUMN", settings.maximum_column,
                   "Its column with the maximum grade");
  arguments.option("--roster-group COLUMN", settings.group_column, "Its column of teams");
  arguments.option("--roster-submitted COLUMN", settings.submitted_column,
                   "Its column with the time of handing in");
  arguments.number("--roster-max POINTS", settings.maximum, 0.01, 1e6,
                   "Scale its grades to this maximum");
  arguments.option("--roster-encoding NAME", own_encoding,
                   "Its encoding, if that differs from --encoding");
}

std::shared_ptr<const roster::Roster> RosterOptions::open(const std::string& encoding) const {
  if (path) {
    return std::make_shared<const roster::Roster>(
        roster::read_roster_file(*path, own_encoding.value_or(encoding), settings));
  }
  if (own_encoding || settings.id_column || settings.name_column || settings.grade_column ||
      settings.maximum_column || settings.maximum || settings.group_column ||
      settings.submitted_column) {
    throw InputError("the --roster-... options need --roster CSV");
  }
  return nullptr;
}

}  // namespace judge::cli
