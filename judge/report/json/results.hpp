#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/blob.hpp"
#include "model/class_results.hpp"
#include "report/student_view.hpp"

namespace judge::report {

using Json = nlohmann::ordered_json;

/// Stray bytes are replaced, so it is valid UTF-8. Without an `indent` it is one line.
std::string json_text(const Json& json, int indent = -1);

/// An unbounded number becomes null too, when it is written.
Json or_null(const std::optional<double>& number);

/// The document of `run --json`; docs/commands.md describes it. It is always valid UTF-8.
std::string results_json(std::string_view isolation, const Work& work,
                         const std::vector<SubmissionResult>& results);

/// The same for a class, with its students. It is built a result at a time, outside the heap.
Blob results_json(const ClassResults& book);

Json counter_example_json(const CounterExample& found);

/// Gradescope's results.json, for a view of one problem. After a judge error it holds no score.
std::string gradescope_json(const StudentView& view);

}  // namespace judge::report
