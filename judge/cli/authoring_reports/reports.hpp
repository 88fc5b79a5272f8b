#pragma once

#include <string>
#include <string_view>

#include "authoring/harden/harden.hpp"
#include "authoring/stress/stress.hpp"
#include "authoring/verify/verification.hpp"
#include "report/text/text.hpp"

namespace judge::cli {

/// What was proved, what was not tried, each finding in full, and then the conclusion.
std::string verification_text(std::string_view problem, const authoring::Verification& verification,
                              report::Style style);

/// `domain` is the number of valid inputs under `--exhaustive`, and 0 otherwise.
std::string stress_text(const authoring::StressResult& result, std::size_t domain,
                        report::Style style);
std::string stress_json(const authoring::StressResult& result);

/// `saved` has the name of each of `result.tests`, or is empty.
std::string hardening_text(const authoring::Hardening& result, const Strings& saved,
                           report::Style style);
std::string hardening_json(const authoring::Hardening& result, const Strings& saved);

}  // namespace judge::cli
