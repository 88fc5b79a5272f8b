#pragma once

#include <string>

#include "report/text.hpp"

namespace judge {

/// The advice, and what its slip cost `result`.
std::string advice_text(const Advice& advice, const SubmissionResult& result);

/// The counter-example and the advice, if `result` has any.
std::string explanation_text(const SubmissionResult& result, Style style);

}  // namespace judge
