#pragma once

#include <vector>

#include "base/text.hpp"
#include "model/program.hpp"

namespace judge::toolchain {

/// "heap.h:3: std::make_heap is forbidden in this problem" for each line that uses one of the
/// `forbidden` names, headers or modules; the first few, in order. A name that `files` or `given`
/// declare is the student's own. docs/unit-tests.md has the rules.
Strings forbidden_uses(const std::vector<SourceFile>& files, const Strings& forbidden,
                       const std::vector<SourceFile>& given = {});

}  // namespace judge::toolchain
