#pragma once

#include <string_view>
#include <vector>

#include "model/program.hpp"

namespace judge::exporting {

bool is_cpp_source(std::string_view name);
bool is_c_or_cpp_source(std::string_view name);

/// `program` with what it finds in `includes`, which are searched in order, pasted in: headers into
/// each C or C++ source, its own headers too, and modules into each Python file. So a program of
/// one file stays one. An `#include` of a macro is not followed. Throws InputError if a source
/// grows past `max_program_size`.
Source paste_includes(const Source& program, const std::vector<Source>& includes);

}  // namespace judge::exporting
