#include <nlohmann/json.hpp>

#include "cli/authoring_reports/reports.hpp"
#include "report/json/results.hpp"

namespace judge::cli {
namespace {

using Json = nlohmann::ordered_json;

Json passing_json(const authoring::PassingProgram& program) {
  Json json{{"program", program.name}, {"inputs_tried", program.inputs_tried}, {"change", nullptr}};
  if (program.kind.empty()) return json;
  json["change"] = {{"kind", program.kind},
                    {"line", program.change.line},
                    {"before", program.change.before},
                    {"after", program.change.after}};
  return json;
}

}  // namespace

std::string hardening_json(const authoring::Hardening& result, const Strings& saved) {
  Json json{{"schema", 1},
            {"solutions", result.solutions},
            {"planted", result.planted},
            {"caught", result.caught},
            {"untried", result.untried},
            {"submissions", result.submissions},
            {"inputs", result.inputs},
            {"out_of_time", result.out_of_time},
            {"notes", result.notes}};
  for (const char* list : {"bugs", "unexposed", "values", "tests"}) json[list] = Json::array();
  for (const authoring::MissedBug& bug : result.bugs) {
    json["bugs"].push_back(passing_json(bug));
    json["bugs"].back().update({{"input", bug.input.input},
                                {"verdict", to_string(bug.verdict)},
                                {"message", bug.message},
                                {"test", bug.test}});
  }
  for (const authoring::PassingProgram& program : result.unexposed) {
    json["unexposed"].push_back(passing_json(program));
  }
  for (const authoring::MissedValue& value : result.values) {
    json["values"].push_back(
        {{"text", value.text}, {"test", value.test ? Json(*value.test) : Json()}});
  }
  for (std::size_t i = 0; i < result.tests.size(); ++i) {
    json["tests"].push_back({{"name", saved.empty() ? Json() : Json(saved[i])},
                             {"origin", result.tests[i].origin},
                             {"input", result.tests[i].input},
                             {"answer", result.tests[i].answer}});
  }
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

std::string stress_json(const authoring::StressResult& result) {
  Json json{{"schema", 1},
            {"runs", result.runs},
            {"shrink_runs", result.shrink_runs},
            {"largest_size", result.largest_size > 0 ? Json(result.largest_size) : Json(nullptr)},
            {"out_of_time", result.out_of_time},
            {"found", result.found.has_value()}};
  if (result.found) json.update(report::counter_example_json(*result.found));
  return json.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace judge::cli
