#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/program.hpp"
#include "unit_testing/framework.hpp"

// What is read from a source, or changed in it, before it is built. Every line keeps its number.

namespace judge::unit_testing {

/// The names in its `#include` lines, without quotes or brackets.
Strings included_by(const SourceFile& file);

/// Whether it has a name, outside comments and literals, that fits one of `patterns`.
bool uses_name(const SourceFile& file, const Strings& patterns);

/// A C or C++ file without its `#define` of any of `macros`.
std::string without_macros(std::string text, const Strings& macros);

/// A C or C++ file whose own `main` has another name.
std::string without_main(const std::string& text);

/// "heap.h:3: ..." if the file defines or undefines a macro of the framework's that `tests`
/// need, or "".
std::string redefined_macro(const SourceFile& file, const SourceFile& tests,
                            const Framework& framework);

/// Blanks all but the line ends.
void blank(std::string& text, std::size_t begin, std::size_t end);

// With no solution to build against, tests are listed from the outline of their file: the tests
// with empty bodies, and of the rest only what builds without the students' code.

std::string with_empty_tests(const SourceFile& file, const Framework& framework);

/// The file without the declarations in which `messages` has errors. Those that may make tests
/// stay. Nothing if that changes nothing.
std::optional<std::string> without_errors(const SourceFile& file, const Framework& framework,
                                          std::string_view messages);

}  // namespace judge::unit_testing
