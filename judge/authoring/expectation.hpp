#pragma once

#include "authoring/verification.hpp"
#include "model/example.hpp"
#include "model/result.hpp"

namespace judge {

/// How the result of an example, which built and met no judge error, falls short of what is
/// expected of it. A skipped test neither breaks a rule nor meets one.
Findings unmet_expectations(const Example& example, const SubmissionResult& result);

}  // namespace judge
