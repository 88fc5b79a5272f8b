#pragma once

#include <optional>

#include "toolchain/toolchain.hpp"

namespace judge::toolchain {

/// The program that was built with the product from the very same source and headers, if any.
/// Only for the jury's programs: they alone are built with the bundled row and the kit.
std::optional<Executable> find_prebuilt(const BuildRequest& request);

}  // namespace judge::toolchain
