#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/csv.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "model/program.hpp"

namespace judge::roster {

constexpr Bytes max_sheet_size = mib(8);
/// The header is among this many first rows with any text.
constexpr std::size_t max_header_row = 20;

/// How headings compare: in lower case, without spaces and ASCII punctuation.
std::string squashed(std::string_view text);

/// A teacher's CSV file, as a spreadsheet or a course site saved it.
class Sheet {
 public:
  struct Edit {
    /// An index into `rows()`.
    std::size_t row;
    std::size_t column;
    std::string text;
  };

  /// The separator and the header are those that show the most of `headings`. An empty `encoding`
  /// is UTF-8, and a byte order mark overrules it. Throws InputError.
  Sheet(const SourceFile& file, const std::string& encoding, const Strings& headings);

  char separator() const { return separator_; }
  const CsvRow& header() const { return rows_.front(); }
  /// Those below the header that have any text.
  std::span<const CsvRow> rows() const { return std::span(rows_).subspan(1); }
  /// The columns headed by any of `headings`, in the order of `headings`.
  std::vector<std::size_t> columns(const Strings& headings) const;

  /// Whether the file's encoding has all the characters of `text`.
  bool can_hold(std::string_view text) const;

  /// The file's bytes with new text in some cells. A `new_heading` goes just past the header.
  std::string edited(std::vector<Edit> edits, std::string_view new_heading) const;

  /// Throws an InputError that names the file and the line.
  [[noreturn]] void reject(int line, const std::string& message) const;

 private:
  void read(std::string_view bytes, const std::string& named);
  std::size_t find_header(const Strings& headings);

  std::string name_;
  Encoding encoding_;
  std::string text_;
  char separator_ = ',';
  std::vector<CsvRow> rows_;
};

}  // namespace judge::roster
