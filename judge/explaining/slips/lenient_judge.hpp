#pragma once

#include <optional>

#include "explaining/graded_submission.hpp"
#include "explaining/slips/change.hpp"
#include "explaining/words.hpp"

namespace judge::explaining {

/// Judges tests as if a program had ended well, printed no prompts and used the jury's letter case,
/// and notes which of these it took to pass them.
class LenientJudge {
 public:
  explicit LenientJudge(const GradedSubmission& graded) : graded_(graded) {}

  /// Whether such a failure could be forgiven.
  static bool may_forgive(const TestResult& test);

  /// `context` has the graded problem's tests, maybe under other rules.
  TestResult judge(const grading::TestContext& context, std::size_t index);

  /// What was forgiven since the last call. It holds nothing of a secret test.
  Changes take_changes();

 private:
  void learn_answers();
  std::string respelt(const std::string& printed, const std::string& answer) const;
  void note_ending(const TestCase& test, const TestResult& result);

  const GradedSubmission& graded_;
  /// Another right answer may use words that the jury's answer to the same test does not.
  std::optional<Spellings> spellings_;
  /// The source's texts that no answer has, longest first, each as a text to remove.
  Changes prompts_;

  Changes prompts_removed_;
  std::optional<std::string> respelling_;
  std::string ending_;
};

}  // namespace judge::explaining
