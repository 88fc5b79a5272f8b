#include "base/units.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Units, PrintWithoutNeedlessDigits) {
  EXPECT_EQ(to_string(Bytes{512}), "512 B");
  EXPECT_EQ(to_string(kib(1434)), "1.4 MiB");
  EXPECT_EQ(to_string(mib(100)), "100 MiB");
  EXPECT_EQ(to_string(Seconds(0.25)), "0.25 s");
  EXPECT_EQ(short_decimal(100, 0), "100");
  EXPECT_EQ(short_decimal(0.001), "0");
}

}  // namespace
}  // namespace judge
