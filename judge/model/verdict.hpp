#pragma once

#include <optional>
#include <string_view>

namespace judge {

enum class Verdict { ac, wa, tle, mle, ole, rte, ce, je, skipped, missing, attention, pending };

/// "AC", "WA", ...: the names of the interface.
std::string_view to_string(Verdict verdict);
std::optional<Verdict> parse_verdict(std::string_view name);

/// "accepted", "wrong answer", ...
std::string_view describe(Verdict verdict);

/// Whether a test with this verdict was tried, and not accepted.
constexpr bool is_failed(Verdict verdict) {
  return verdict != Verdict::ac && verdict != Verdict::skipped;
}

/// The ICPC format knows no MLE or OLE, which count as RTE and WA there.
constexpr Verdict as_in_icpc(Verdict verdict) {
  if (verdict == Verdict::mle) return Verdict::rte;
  return verdict == Verdict::ole ? Verdict::wa : verdict;
}

}  // namespace judge
