#pragma once

#include <string>

#include "model/class_results.hpp"

namespace judge::report {

/// A row for each student: id, name, the points for each problem, the total and notes. Open or
/// excused work is blank. It is UTF-8 with the BOM that Excel needs, and no cell can become a
/// formula.
std::string grades_csv(const ClassResults& book);

/// One line, not yet quoted, that no spreadsheet takes for a formula.
std::string spreadsheet_text(std::string_view bytes);

}  // namespace judge::report
