#pragma once

#include <string>

#include "authoring/verification.hpp"
#include "grading/jury.hpp"

namespace judge {

/// What the checker made of an output, its own failure included.
struct Ruling {
  enum class Kind { accepted, rejected, failed };
  Kind kind;
  std::string message;
  /// The score or multiplier that it gave an accepted output; 1 if it gave none.
  double merit = 0;

  bool is_accepted() const { return kind == Kind::accepted; }
  bool has_failed() const { return kind == Kind::failed; }
  /// Accepted, and for no fewer points than `other`.
  bool is_as_good_as(const Ruling& other) const;
};

/// Throws JudgeError only when the host fails.
Ruling rule_on(Jury& jury, const TestCase& test, const TestData& data, const Blob& output);

/// The input, the output and the jury's answer.
std::vector<Exhibit> exhibits_of(const TestData& data, const Blob& output);

}  // namespace judge
