#pragma once

#include <string_view>
#include <vector>

#include "model/program.hpp"
#include "unit_testing/framework.hpp"

namespace judge::unit_testing {

/// What the tests ask for and the student's code lacks, from the messages of a compiler or linker:
/// one line each. No line of a test file is quoted or named, and no literal is left.
Strings faults_in(std::string_view messages, const Framework& framework,
                  const std::vector<SourceFile>& students);

}  // namespace judge::unit_testing
