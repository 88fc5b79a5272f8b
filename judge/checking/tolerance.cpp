
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <limits>

#include "checking/compare.hpp"

namespace judge::checking {
namespace {

/// `digits` times ten to the `exponent`. Digits past these cannot change a long double.
struct Decimal {
  char digits[40];
  std::size_t count = 0;
  std::int64_t exponent = 0;
};

bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }

int read_sign(Cursor& cursor) {
  const int byte = cursor.peek();
  if (byte == '+' || byte == '-') cursor.advance();
  return byte == '-' ? -1 : 1;
}

bool read_significand(Cursor& cursor, Decimal& number) {
  bool has_digit = false;
  for (bool has_point = false;; cursor.advance()) {
    const int byte = cursor.peek();
    if (byte == '.' && !has_point) {
      has_point = true;
      continue;
    }
    if (!is_digit(byte)) return has_digit;
    has_digit = true;
    if (has_point) --number.exponent;
    if (number.count == sizeof number.digits) {
      ++number.exponent;
    } else if (number.count > 0 || byte != '0') {
      number.digits[number.count++] = static_cast<char>(byte);
    }
  }
}

bool read_exponent(Cursor& cursor, Decimal& number) {
  if (cursor.peek() != 'e' && cursor.peek() != 'E') return true;
  cursor.advance();
  const int sign = read_sign(cursor);
  if (!is_digit(cursor.peek())) return false;
  // More than the digits of any file can make up for.
  constexpr std::int64_t vast = std::int64_t{1} << 56;
  std::int64_t exponent = 0;
  for (; is_digit(cursor.peek()); cursor.advance()) {
    exponent = std::min(exponent * 10 + (cursor.peek() - '0'), vast);
  }
  number.exponent += sign * exponent;
  return true;
}

long double value_of(const Decimal& number) {
  const std::string_view digits(number.digits, number.count);
  if (digits.size() > 19 || std::abs(number.exponent) > 22) {
    return std::strtold(fmt::format("0{}e{}", digits, number.exponent).c_str(), nullptr);
  }
  // Both factors are exact, so this rounds once, like strtold, in a fraction of its time.
  std::uint64_t whole = 0;
  for (const char digit : digits) whole = whole * 10 + (digit - '0');
  double power = 1;
  for (std::int64_t i = std::abs(number.exponent); i > 0; --i) power *= 10;
  const auto value = static_cast<long double>(whole);
  return number.exponent < 0 ? value / power : value * power;
}

}  // namespace

std::optional<long double> read_number(Cursor& cursor) {
  const int sign = read_sign(cursor);
  Decimal number;
  if (!read_significand(cursor, number) || !read_exponent(cursor, number)) return std::nullopt;
  if (Cursor::is_in_token(cursor.peek())) return std::nullopt;
  const long double value = value_of(number);
  return std::isfinite(value) ? std::optional(sign * value) : std::nullopt;
}

bool is_within_tolerance(long double printed, long double expected, const Comparison& comparison) {
  const long double allowed =
      std::max<long double>(comparison.absolute_tolerance.value_or(0),
                            comparison.relative_tolerance.value_or(0) * std::abs(expected));
  // The most that rounding the tolerance and the two numbers to binary can have cost.
  const long double rounding =
      allowed * std::numeric_limits<double>::epsilon() +
      std::max(std::abs(printed), std::abs(expected)) * std::numeric_limits<long double>::epsilon();
  return std::abs(printed - expected) <= allowed + rounding;
}

}  // namespace judge::checking
