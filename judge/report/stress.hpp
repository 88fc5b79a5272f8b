#pragma once

#include <string>

#include "authoring/stress.hpp"
#include "report/text.hpp"

namespace judge {

/// The input, the program's output, a right answer and the reason.
std::string counter_example_text(const CounterExample& found);

/// `domain` is the number of valid inputs under `--exhaustive`, and 0 otherwise.
std::string stress_text(const StressResult& result, std::size_t domain, Style style);

}  // namespace judge
