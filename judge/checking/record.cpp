#include "checking/record.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/error.hpp"
#include "base/text.hpp"

namespace judge::checking {

std::string framed(std::string_view text) { return fmt::format("{}\n{}", text.size(), text); }

std::optional<Record> take_record(std::string_view& bytes) {
  const std::size_t end = bytes.find('\n');
  if (end == bytes.npos) return std::nullopt;
  const std::string_view header = bytes.substr(0, end);
  std::size_t length = 0;
  const auto [label, error] = std::from_chars(header.begin(), header.end(), length);
  if (error != std::errc() || (label != header.end() && *label != ' ')) {
    throw JuryError("a record starts with '{}', not with its length in bytes",
                    one_line(header, 60));
  }
  if (length >= bytes.size() - end) return std::nullopt;
  Record record{one_line({label, header.end()}), std::string(bytes.substr(end + 1, length))};
  bytes.remove_prefix(end + 1 + length);
  return record;
}

std::vector<Record> parse_records(std::string_view output) {
  std::vector<Record> records;
  while (std::optional<Record> record = take_record(output)) records.push_back(std::move(*record));
  if (output.empty()) return records;
  throw JuryError("record {} is cut short: '{}'", records.size() + 1, one_line(output, 60));
}

}  // namespace judge::checking
