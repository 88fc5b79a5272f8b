#include "base/csv.hpp"

#include <csv.h>

#include <algorithm>
#include <new>

#include "base/text.hpp"

namespace judge {
namespace {

/// libcsv reports no positions, so it is fed a byte at a time.
class Reader {
 public:
  Reader(std::string_view text, char separator) : text_(text) {
    csv_init(&parser_, CSV_REPALL_NL);
    csv_set_delim(&parser_, separator);
    csv_set_blk_size(&parser_, text.size() + 1);
  }
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() { csv_free(&parser_); }

  Csv read(std::size_t max_rows) {
    cell_begin_ = text_.size() - without_bom(text_).size();
    for (at_ = cell_begin_; at_ < text_.size(); ++at_) {
      const std::string_view rest = text_.substr(at_);
      if (rest[0] == '\n' || (rest[0] == '\r' && !rest.starts_with("\r\n"))) ++line_;
      if (csv_parse(&parser_, rest.data(), 1, on_cell, on_row, this) != 1) throw std::bad_alloc();
      if (csv_.broken_line || csv_.rows.size() == max_rows) return std::move(csv_);
    }
    csv_fini(&parser_, on_cell, on_row, this);
    return std::move(csv_);
  }

 private:
  static void on_cell(void* bytes, std::size_t size, void* self) {
    static_cast<Reader*>(self)->add_cell({static_cast<const char*>(bytes), size});
  }
  static void on_row(int /*terminator*/, void* self) { static_cast<Reader*>(self)->end_row(); }

  void add_cell(std::string_view text) {
    // Strict mode would also refuse a harmless quote inside an unquoted cell.
    const std::string_view raw = trim(text_.substr(cell_begin_, at_ - cell_begin_));
    if (raw.starts_with('"') && raw != csv_quoted(text)) csv_.broken_line = row_.line;
    row_.cells.push_back({std::string(text), cell_begin_, at_});
    cell_begin_ = at_ + 1;
  }

  void end_row() {
    const auto has_text = [](const CsvCell& cell) { return !trim(cell.text).empty(); };
    if (!csv_.broken_line && std::ranges::any_of(row_.cells, has_text)) {
      csv_.rows.push_back(std::move(row_));
    }
    row_ = {.line = line_};
    cell_begin_ = at_ + 1;
  }

  std::string_view text_;
  csv_parser parser_{};
  std::size_t at_ = 0;
  std::size_t cell_begin_ = 0;
  int line_ = 1;
  CsvRow row_;
  Csv csv_;
};

}  // namespace

std::string_view CsvRow::operator[](std::size_t column) const {
  return column < cells.size() ? std::string_view(cells[column].text) : "";
}

Csv parse_csv(std::string_view text, char separator, std::size_t max_rows) {
  return Reader(text, separator).read(max_rows);
}

std::string csv_quoted(std::string_view text) {
  std::string field(2 * text.size() + 2, '\0');
  field.resize(csv_write(field.data(), field.size(), text.empty() ? "" : text.data(), text.size()));
  return field;
}

std::string csv_field(std::string_view text, char separator) {
  const std::string special{separator, '"', '\r', '\n'};
  const bool plain = text.find_first_of(special) == text.npos && trim(text) == text;
  return plain ? std::string(text) : csv_quoted(text);
}

}  // namespace judge
