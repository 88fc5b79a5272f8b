#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#include "search/batch.hpp"
#include "search/io.hpp"
#include "search/token_reader.hpp"

namespace search {

/// Counts the inputs added to it, and keeps as records those numbered `first` (from 0) and the
/// `count - 1` after it.
class InputList {
 public:
  InputList(std::int64_t first, std::int64_t count) : first_(first), count_(count) {}

  /// `text()` gives the input, and is called only for one that is kept.
  template <class Text>
  void add(Text text) {
    if (size_ >= first_ && size_ - first_ < count_) records_ += record(text());
    ++size_;
  }

  std::int64_t size() const { return size_; }
  const std::string& records() const { return records_; }

 private:
  std::int64_t first_;
  std::int64_t count_;
  std::int64_t size_ = 0;
  std::string records_;
};

/// A program that lists a problem's inputs: `--count`, or `FIRST COUNT`. `add_all(InputList&)` adds
/// every valid input, small ones first.
template <class AddAll>
int all_inputs_main(int argc, char** argv, AddAll add_all) {
  return guarded_main(argc, argv, [&](const Arguments& arguments) {
    const bool counting = arguments.size() == 1 && arguments[0] == "--count";
    if (!counting && arguments.size() != 2) {
      throw std::runtime_error("usage: all_inputs --count | FIRST COUNT");
    }
    const auto number = [&](int at, const char* name) {
      return counting ? 0 : bounded_integer<std::int64_t>(arguments[at], name, 0, INT64_MAX);
    };
    InputList list(number(0, "FIRST"), number(1, "COUNT"));
    add_all(list);
    write_stdout(counting ? std::to_string(list.size()) + '\n' : list.records());
    return 0;
  });
}

}  // namespace search
