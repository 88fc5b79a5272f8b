#pragma once

#include "model/program.hpp"
#include "model/result.hpp"

// Sources and results as CBOR maps, for the store. A field that a map lacks keeps its default, so
// adding one needs no migration.

namespace judge {

std::string encode(const Source& source);
std::string encode(const SubmissionResult& result);

Source decode_source(std::string_view bytes);
SubmissionResult decode_result(std::string_view bytes);

}  // namespace judge
