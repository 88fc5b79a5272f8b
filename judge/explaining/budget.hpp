#pragma once

#include "authoring/stress.hpp"

namespace judge {

/// For each program. Generated inputs reach their full size within these runs.
constexpr Budget explaining_budget{300, Seconds(10)};

}  // namespace judge
