#include "report/json.hpp"

#include <nlohmann/json.hpp>

#include <cmath>

namespace judge {
namespace {

using Json = nlohmann::ordered_json;

double rounded_ms(Seconds time) { return std::round(milliseconds(time) * 100) / 100; }

/// A whole maximum is written as an integer, and an unbounded one as null.
Json maximum(double score) {
  if (!std::isfinite(score)) return nullptr;
  return score == std::floor(score) && score < 1e15 ? Json(std::llround(score)) : Json(score);
}

Json to_json(const TestResult& test) {
  Json json{{"name", test.name},
            {"verdict", to_string(test.verdict)},
            {"message", test.message},
            {"cpu_ms", rounded_ms(test.cpu)},
            {"wall_ms", rounded_ms(test.wall)},
            {"memory_kib", test.memory.kib()}};
  if (test.score) json["score"] = *test.score;
  if (test.max_score) json["max_score"] = maximum(*test.max_score);
  if (!test.repeated.empty()) json["repeated"] = test.repeated;
  return json;
}

Json to_json(const SubmissionResult& result) {
  Json json{{"problem", result.problem},
            {"source", result.source},
            {"language", result.language},
            {"verdict", to_string(result.verdict)},
            {"score", result.score ? Json(*result.score) : Json(nullptr)},
            {"max_score", maximum(result.max_score)},
            {"message", result.message},
            {"notes", result.notes},
            {"isolation", result.isolation},
            {"compiler", result.compiler},
            {"compiler_output", result.compiler_output},
            {"limits",
             {{"time_ms", rounded_ms(result.limits.time)},
              {"memory_kib", result.limits.memory.kib()},
              {"output_kib", result.limits.output.kib()}}}};
  for (const GroupResult& group : result.groups) {
    json["groups"].push_back({{"name", group.name},
                              {"verdict", to_string(group.verdict)},
                              {"score", group.score},
                              {"max_score", maximum(group.max_score)}});
  }
  json["tests"] = Json::array();
  for (const TestResult& test : result.tests) json["tests"].push_back(to_json(test));
  return json;
}

}  // namespace

std::string results_json(std::string_view isolation, const Work& work,
                         const std::vector<SubmissionResult>& results) {
  Json document{{"schema", 1},
                {"isolation", isolation},
                {"work", {{"compiled", work.compiled}, {"ran", work.ran}}},
                {"results", Json::array()}};
  for (const SubmissionResult& result : results) document["results"].push_back(to_json(result));
  return document.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace judge
