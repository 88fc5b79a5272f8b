#pragma once

#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct CsvCell {
  /// Without its quotes, or the spaces outside them.
  std::string text;
  /// The bytes between its separators, so that one cell can be replaced and the rest kept.
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct CsvRow {
  /// Where it starts, from 1.
  int line = 1;
  /// At least one.
  std::vector<CsvCell> cells;

  /// Empty past the last cell.
  std::string_view operator[](std::size_t column) const;
};

struct Csv {
  /// Those with any text.
  std::vector<CsvRow> rows;
  /// The line of a row with a quote that is never properly closed. `rows` stops before it.
  std::optional<int> broken_line;
};

/// Lines end in LF, CRLF or CR. A BOM is skipped.
Csv parse_csv(std::string_view text, char separator,
              std::size_t max_rows = std::numeric_limits<std::size_t>::max());

std::string csv_quoted(std::string_view text);

/// `text`, quoted if it has to be.
std::string csv_field(std::string_view text, char separator = ',');

}  // namespace judge
