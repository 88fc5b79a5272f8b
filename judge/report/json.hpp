#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"

namespace judge {

/// The document of `run --json`; docs/commands.md describes it. It is always valid UTF-8.
std::string results_json(std::string_view isolation, const Work& work,
                         const std::vector<SubmissionResult>& results);

}  // namespace judge
