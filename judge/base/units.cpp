#include "base/units.hpp"

#include <fmt/core.h>

namespace judge {

std::string short_decimal(double value, int decimals) {
  std::string text = fmt::format("{:.{}f}", value, decimals);
  if (decimals > 0) text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string to_string(Bytes size) {
  const auto count = static_cast<double>(size.count);
  if (size >= mib(1)) return short_decimal(count / mib(1).count, 1) + " MiB";
  if (size >= kib(1)) return short_decimal(count / kib(1).count, 1) + " KiB";
  return fmt::format("{} B", size.count);
}

std::string to_string(Seconds time) { return short_decimal(time.count(), 3) + " s"; }

}  // namespace judge
