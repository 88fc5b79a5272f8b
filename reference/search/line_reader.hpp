#pragma once

#include <cstddef>
#include <string_view>

namespace search {

/// Reads an answer line by line, ignoring blank lines, spaces and tabs at either end of a line,
/// CRLF and a missing final newline. It never copies: the text must outlive the reader.
class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) { next(); }

  bool at_end() const { return line_.empty(); }

  /// The next line, left unread; empty at the end.
  std::string_view peek() const { return line_; }

  /// The next line; empty at the end. O(its length).
  std::string_view next() {
    const std::string_view result = line_;
    const std::size_t start = rest_.find_first_not_of(" \t\r\n");
    rest_.remove_prefix(start == std::string_view::npos ? rest_.size() : start);
    line_ = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(line_.size());
    if (!line_.empty()) line_ = line_.substr(0, line_.find_last_not_of(" \t\r") + 1);
    return result;
  }

 private:
  std::string_view rest_;
  std::string_view line_;
};

}  // namespace search
