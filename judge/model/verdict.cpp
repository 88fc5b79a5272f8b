#include "model/verdict.hpp"

#include <cstddef>
#include <iterator>

namespace judge {
namespace {

struct Names {
  std::string_view code;
  std::string_view words;
};

constexpr Names names[] = {{"AC", "accepted"},
                           {"WA", "wrong answer"},
                           {"TLE", "time limit exceeded"},
                           {"MLE", "memory limit exceeded"},
                           {"OLE", "output limit exceeded"},
                           {"RTE", "run-time error"},
                           {"CE", "compile error"},
                           {"JE", "judge error"},
                           {"SKIPPED", "not run"},
                           {"MISSING", "no program found"},
                           {"ATTENTION", "needs attention"},
                           {"PENDING", "still being judged"}};

}  // namespace

std::string_view to_string(Verdict verdict) { return names[static_cast<int>(verdict)].code; }
std::string_view describe(Verdict verdict) { return names[static_cast<int>(verdict)].words; }

std::optional<Verdict> parse_verdict(std::string_view name) {
  for (std::size_t i = 0; i < std::size(names); ++i) {
    if (names[i].code == name) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

}  // namespace judge
