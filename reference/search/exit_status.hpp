#pragma once

/// The exit statuses of ICPC validators, for inputs and outputs alike.
namespace search::exit_status {

inline constexpr int valid = 42;
inline constexpr int invalid = 43;

}  // namespace search::exit_status
