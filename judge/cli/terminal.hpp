#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "grading/workers/pool.hpp"
#include "report/text/text.hpp"

namespace judge::cli {

/// A reader such as `head` has seen enough.
struct OutputClosed {};

/// Results go to standard output. Throws OutputClosed, or JudgeError if they cannot be written.
void print(std::string_view text);

/// A line for the user on standard error, made printable.
void tell(std::string_view line);

/// Colour, if standard output is a terminal and NO_COLOR is not set.
report::Style output_style();

/// A bar on standard error, with the time left, if that is a terminal. It erases itself.
std::unique_ptr<grading::Observer> progress_bar(const std::string& label);

}  // namespace judge::cli
