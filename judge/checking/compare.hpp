#pragma once

#include <optional>
#include <string>

#include "base/blob.hpp"
#include "checking/cursor.hpp"
#include "model/problem.hpp"

namespace judge::checking {

/// The ICPC format's default comparison, or one by lines. Nothing if `output` matches `answer`;
/// otherwise one printable line, such as "line 3: printed '7', expected '8'". Linear time, constant
/// memory.
std::optional<std::string> first_difference(const Blob& output, const Blob& answer,
                                            const Comparison& comparison);

/// Reads the token at `cursor`, however long, as a decimal number with optional sign, point and
/// exponent. Nothing if it is not one, or is past the range of a long double; the cursor may then
/// stop anywhere in the token.
std::optional<long double> read_number(Cursor& cursor);

/// Whether the decimal numbers that these stand for are within either tolerance. The boundary is
/// inside, even where binary rounding would put it outside: 1.1 is within 0.1 of 1.0.
bool is_within_tolerance(long double printed, long double expected, const Comparison& comparison);

}  // namespace judge::checking
