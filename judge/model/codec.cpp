#include "model/codec.hpp"

#include <nlohmann/json.hpp>

namespace judge {
namespace {

using Cbor = nlohmann::json;

// Each lists a type's fields once, for both directions. The names are stored, so they never change.
// clang-format off
#define FIELD(name) visit(#name, it.name)
void fields(SourceFile& it, auto visit) { FIELD(name); FIELD(bytes); }
void fields(Source& it, auto visit) { FIELD(name); FIELD(files); FIELD(language); FIELD(entry_point); }
void fields(Bytes& it, auto visit) { FIELD(count); }
void fields(Limits& it, auto visit) { FIELD(time); FIELD(memory); FIELD(output); }
void fields(Evidence& it, auto visit) { FIELD(input); FIELD(output); FIELD(answer); FIELD(errors); }
void fields(GroupResult& it, auto visit) { FIELD(name); FIELD(verdict); FIELD(score); FIELD(max_score); }
void fields(Picture& it, auto visit) { FIELD(media_type); FIELD(bytes); }
void fields(std::pair<std::string, Picture>& it, auto visit) { FIELD(first); FIELD(second); }
void fields(Advice& it, auto visit) { FIELD(text); FIELD(score_without); FIELD(file); FIELD(line); }
void fields(TestResult& it, auto visit) {
  FIELD(name); FIELD(verdict); FIELD(message); FIELD(cpu); FIELD(wall); FIELD(memory);
  FIELD(repeated); FIELD(misplaced_output); FIELD(evidence); FIELD(score); FIELD(max_score);
  FIELD(worker); FIELD(exit_status); FIELD(team_message); FIELD(cause); FIELD(limits);
}
void fields(CounterExample& it, auto visit) {
  FIELD(input); FIELD(output); FIELD(answer); FIELD(errors); FIELD(verdict); FIELD(message);
  FIELD(reveals_secret); FIELD(picture); FIELD(team_message);
}
void fields(Explanation& it, auto visit) {
  FIELD(advice); FIELD(counter_example); FIELD(inputs_tried); FIELD(pictures);
}
void fields(SubmissionResult& it, auto visit) {
  FIELD(problem); FIELD(source); FIELD(language); FIELD(verdict); FIELD(score); FIELD(max_score);
  FIELD(message); FIELD(notes); FIELD(compiler_output); FIELD(missing_package); FIELD(tests);
  FIELD(groups); FIELD(explanation); FIELD(isolation); FIELD(compiler); FIELD(program_key);
  FIELD(limits); FIELD(worker); FIELD(limits_differ);
}
#undef FIELD
// clang-format on

template <class Value>
Cbor packed(Value& value) {
  Cbor out;
  if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
    out = value;
  } else if constexpr (std::is_same_v<Value, Verdict>) {
    out = to_string(value);
  } else if constexpr (std::is_same_v<Value, Seconds>) {
    out = value.count();
  } else if constexpr (requires { value.has_value(); }) {
    if (value) out = packed(*value);
  } else if constexpr (requires { value.begin(); }) {
    for (auto& item : value) out.push_back(packed(item));
  } else {
    fields(value, [&](const char* name, auto& field) { out[name] = packed(field); });
  }
  return out;
}

template <class Value>
void unpack(const Cbor& in, Value& value) {
  if (in.is_null()) return;
  if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
    in.get_to(value);
  } else if constexpr (std::is_same_v<Value, Verdict>) {
    value = parse_verdict(in.get<std::string>()).value_or(Verdict::je);
  } else if constexpr (std::is_same_v<Value, Seconds>) {
    value = Seconds(in.get<double>());
  } else if constexpr (requires { value.has_value(); }) {
    unpack(in, value.emplace());
  } else if constexpr (requires { value.begin(); }) {
    for (const Cbor& item : in) unpack(item, value.emplace_back());
  } else {
    fields(value, [&](const char* name, auto& field) {
      if (const auto found = in.find(name); found != in.end()) unpack(*found, field);
    });
  }
}

template <class Value>
std::string encoded(Value value) {
  std::string bytes;
  Cbor::to_cbor(packed(value), bytes);
  return bytes;
}

template <class Value>
Value decoded(std::string_view bytes) {
  Value value;
  unpack(Cbor::from_cbor(bytes), value);
  return value;
}

}  // namespace

std::string encode(const Source& source) { return encoded(source); }
std::string encode(const SubmissionResult& result) { return encoded(result); }
Source decode_source(std::string_view bytes) { return decoded<Source>(bytes); }
SubmissionResult decode_result(std::string_view bytes) { return decoded<SubmissionResult>(bytes); }

}  // namespace judge
