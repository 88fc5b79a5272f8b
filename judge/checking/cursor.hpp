#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "base/blob.hpp"

namespace judge::checking {

/// A position in a Blob, which must outlive it. It holds one window of the bytes at a time.
class Cursor {
 public:
  static constexpr std::size_t window_size = 1 << 16;
  /// What `peek` gives past the last byte.
  static constexpr int end = -1;

  static constexpr bool is_space(int byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
  static constexpr bool is_in_token(int byte) { return byte != end && !is_space(byte); }

  explicit Cursor(const Blob& blob) : blob_(blob) { load(0); }
  Cursor(const Cursor&) = delete;
  Cursor& operator=(const Cursor&) = delete;

  const Blob& blob() const { return blob_; }
  std::uint64_t offset() const { return start_ + at_; }

  /// Some of the bytes from here on; empty only at the end.
  std::string_view ahead() {
    if (at_ == window_size) load(offset());
    return {window_ + at_, size_ - at_};
  }
  int peek() {
    if (at_ == window_size) load(offset());
    return at_ < size_ ? static_cast<unsigned char>(window_[at_]) : end;
  }
  /// Moves over bytes that `ahead` or `peek` has just shown.
  void advance(std::size_t count = 1) { at_ += count; }

  void skip_spaces() {
    while (is_space(peek())) advance();
  }

  void move_to(std::uint64_t offset) { load(offset); }

  /// The byte before this one; `end` at the start.
  int behind() {
    if (offset() == 0) return end;
    if (at_ == 0) load_behind();
    return static_cast<unsigned char>(window_[at_ - 1]);
  }
  bool follows_token() { return is_in_token(behind()); }
  void back_to_token_start() {
    while (follows_token()) --at_;
  }

 private:
  void load(std::uint64_t start) {
    size_ = blob_.read_at(start, window_).size();
    start_ = start;
    at_ = 0;
  }
  void load_behind() {
    const std::uint64_t here = offset();
    load(here > window_size / 2 ? here - window_size / 2 : 0);
    at_ = here - start_;
  }

  const Blob& blob_;
  std::uint64_t start_ = 0;
  std::size_t size_ = 0;
  std::size_t at_ = 0;
  // Not initialised, since clearing it would cost more than comparing a small output.
  char window_[window_size];
};

}  // namespace judge::checking
