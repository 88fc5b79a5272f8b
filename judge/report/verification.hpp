#pragma once

#include <string>
#include <string_view>

#include "authoring/verification.hpp"
#include "report/text.hpp"

namespace judge {

/// What was proved, what was not tried, each finding in full, and then the conclusion.
std::string verification_text(std::string_view problem, const Verification& verification,
                              Style style);

}  // namespace judge
