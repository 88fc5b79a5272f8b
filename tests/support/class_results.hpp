#pragma once

#include <string>
#include <vector>

#include "model/class_results.hpp"

namespace judge::test {

/// The public "sample/1-shown", and the secret "secret/2-tie", "secret/3-huge", "secret/4-empty".
Problem four_test_problem(const std::string& name = "twice");

/// A judged source with these verdicts. The message and evidence of each failure hold its test's
/// name: "input of secret/2-tie".
HandIn hand_in_with(const Problem& problem, const std::vector<Verdict>& verdicts);

/// Two students, one who fails every test and one who needs attention, with `text` in every
/// field that a user can fill. It changes `problem` to match, and refers to it.
ClassResults book_full_of(const std::string& text, Problem& problem);

}  // namespace judge::test
