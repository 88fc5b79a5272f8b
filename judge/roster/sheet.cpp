#include "roster/sheet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>
#include <utility>

#include "base/diagnostics.hpp"
#include "base/error.hpp"

namespace judge::roster {
namespace {

constexpr std::string_view zip_signature = "PK\x03\x04";
constexpr std::string_view old_office_signature = "\xD0\xCF\x11\xE0";

}  // namespace

std::string squashed(std::string_view text) {
  // Chinese lists pad short names with ideographic spaces, and have wide punctuation.
  std::string key = lower_case(text);
  for (const char* wide : {"\u00A0", "\u3000", "（", "）", "：", "‘", "’", "–"})
    key = replace_all(key, wide, "");
  std::erase_if(key, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
  return key;
}

Sheet::Sheet(const SourceFile& file, const std::string& encoding, const Strings& headings)
    : name_(file.name) {
  read(file.bytes, encoding);
  const std::size_t header_row = find_header(headings);
  Csv csv = parse_csv(text_, separator_);
  if (csv.broken_line) {
    reject(*csv.broken_line, "a cell starts with a quote but does not end with one");
  }
  rows_ = std::move(csv.rows);
  rows_.erase(rows_.begin(), rows_.begin() + header_row);
}

void Sheet::read(std::string_view bytes, const std::string& named) {
  if (bytes.starts_with(zip_signature) || bytes.starts_with(old_office_signature)) {
    reject(0, "this is a workbook (.xlsx, .xls or .ods), not CSV; save it as 'CSV UTF-8'");
  }
  encoding_ = encoding_of(bytes, named);
  std::optional<std::string> text = decode(bytes, named);
  if (!text) {
    reject(0, fmt::format("this is not {} text; name its encoding, as in --encoding gbk (or "
                          "--roster-encoding, for this file alone), or save it as 'CSV UTF-8'",
                          encoding_.name));
  }
  text_ = std::move(*text);
  if (trim(text_).empty()) reject(0, "the file is empty");
}

std::size_t Sheet::find_header(const Strings& headings) {
  std::set<std::string> known;
  for (const std::string& heading : headings) known.insert(squashed(heading));
  const auto is_known = [&](const CsvCell& cell) { return known.contains(squashed(cell.text)); };

  std::pair<std::ptrdiff_t, std::size_t> best{0, 0};
  std::size_t header_row = 0;
  for (const char separator : {',', ';', '\t'}) {
    const Csv start = parse_csv(text_, separator, max_header_row);
    for (std::size_t i = 0; i < start.rows.size(); ++i) {
      const std::vector<CsvCell>& cells = start.rows[i].cells;
      const std::pair fit{std::ranges::count_if(cells, is_known), cells.size()};
      if (fit.first == 0 || fit <= best) continue;
      best = fit;
      header_row = i;
      separator_ = separator;
    }
  }
  if (best.first > 0) return header_row;
  reject(0, fmt::format("found no header in the first {} rows, which begin '{}'; add one such as "
                        "'ID,Name', or name its columns with --roster-id and --roster-name. Cells "
                        "are separated by commas, semicolons or tabs",
                        max_header_row, one_line(text_, 60)));
}

std::vector<std::size_t> Sheet::columns(const Strings& headings) const {
  std::vector<std::size_t> found;
  for (const std::string& heading : headings) {
    const std::string wanted = squashed(heading);
    for (std::size_t i = 0; i < header().cells.size(); ++i) {
      if (!wanted.empty() && squashed(header()[i]) == wanted) found.push_back(i);
    }
  }
  return found;
}

bool Sheet::can_hold(std::string_view text) const {
  return convert(text, "UTF-8", encoding_.name).has_value();
}

std::string Sheet::edited(std::vector<Edit> edits, std::string_view new_heading) const {
  std::ranges::sort(edits, {}, [](const Edit& edit) { return std::pair(edit.row, edit.column); });
  std::string text;
  std::size_t copied = 0, width = 0;
  const CsvRow* last = nullptr;
  const auto put = [&](const CsvRow& row, std::size_t column, std::string_view value) {
    if (std::exchange(last, &row) != &row) width = row.cells.size();
    const bool exists = column < width;
    const CsvCell& cell = exists ? row.cells[column] : row.cells.back();
    text.append(text_, copied, (exists ? cell.begin : cell.end) - copied);
    for (; width <= column; ++width) text += separator_;
    const bool was_quoted = exists && cell.begin < cell.end && text_[cell.begin] == '"';
    text += was_quoted ? csv_quoted(value) : csv_field(value, separator_);
    copied = cell.end;
  };
  if (!new_heading.empty()) put(header(), header().cells.size(), new_heading);
  for (const Edit& edit : edits) put(rows()[edit.row], edit.column, edit.text);
  text.append(text_, copied);

  std::optional<std::string> bytes = convert(text, "UTF-8", encoding_.name);
  if (!bytes) reject(0, "it cannot be written back as " + encoding_.name);
  return std::string(encoding_.mark) + *bytes;
}

void Sheet::reject(int line, const std::string& message) const {
  throw InputError(to_string(Diagnostic{Severity::error, {name_, line}, message}));
}

}  // namespace judge::roster
