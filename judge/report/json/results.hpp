#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"
#include "model/gradebook.hpp"
#include "model/result.hpp"

namespace judge::report {

/// The document of `run --json`; docs/commands.md describes it. It is always valid UTF-8.
std::string results_json(std::string_view isolation, const Work& work,
                         const std::vector<SubmissionResult>& results);

/// The same for a class, with its students. It is built a result at a time, outside the heap.
Blob results_json(const Gradebook& book);

nlohmann::ordered_json counter_example_json(const CounterExample& found);

}  // namespace judge::report
