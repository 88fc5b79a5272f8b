#pragma once

#include <map>
#include <string>
#include <vector>

namespace probe {

using Words = std::vector<std::string>;

/// Returns whether it got what it tried for.
using Act = bool (*)(const Words&);
using Acts = std::map<std::string, Act>;

Acts file_acts();
Acts process_acts();
Acts greedy_acts();

/// Sleeps until it is killed, or for longer than any test waits.
bool linger();

}  // namespace probe
