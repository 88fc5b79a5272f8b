#include "base/digest.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Digest, IsTheSha256OfTheFramedFields) {
  // printf 3:abc | sha256sum
  EXPECT_EQ(Digest().add("abc").hex(),
            "aab5f9ae99b2e38fb462025c8f72f570c9c811705d2a4277dc855d7fa293fe97");
}

TEST(Digest, DependsOnWhereFieldsAndListsEnd) {
  EXPECT_NE(Digest().add("ab").add("c").hex(), Digest().add("a").add("bc").hex());
  EXPECT_NE(Digest().add(Strings{"a"}).add(Strings{}).hex(),
            Digest().add(Strings{}).add(Strings{"a"}).hex());
}

TEST(Digest, IsTheSameForABlobAsForItsBytes) {
  const std::string bytes(100'000, 'x');
  EXPECT_EQ(Digest().add(Blob::of(bytes)).hex(), Digest().add(bytes).hex());
}

}  // namespace
}  // namespace judge
