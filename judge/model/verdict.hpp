#pragma once

#include <optional>
#include <string_view>

namespace judge {

enum class Verdict { ac, wa, tle, mle, ole, rte, ce, je, skipped, missing, attention };

/// "AC", "WA", ...: the names of the interface.
std::string_view to_string(Verdict verdict);
std::optional<Verdict> parse_verdict(std::string_view name);

/// "accepted", "wrong answer", ...
std::string_view describe(Verdict verdict);

}  // namespace judge
