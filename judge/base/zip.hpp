#pragma once

#include "base/files.hpp"

namespace judge {

/// Packs the files below `folder` at the root of a new zip, in name order and without their
/// times, so that equal folders give equal bytes. Throws JudgeError.
void write_zip(const fs::path& folder, const fs::path& zip);

}  // namespace judge
