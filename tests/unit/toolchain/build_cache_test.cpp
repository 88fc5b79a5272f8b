#include "toolchain/build_cache.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "base/error.hpp"
#include "support/scratch.hpp"

namespace judge {
namespace {

TEST(BuildCache, FillsAKeyOnceHoweverManyThreadsAsk) {
  const test::Scratch scratch;
  BuildCache cache(scratch.path());
  std::atomic<int> fills = 0;
  const auto ask = [&] {
    const fs::path entry = cache.obtain(
        "key", [&](const fs::path& draft) { write_file(draft / "n", std::to_string(++fills)); });
    EXPECT_EQ(read_file(entry / "n"), "1");
  };
  const std::jthread threads[] = {std::jthread(ask), std::jthread(ask), std::jthread(ask)};
}

TEST(BuildCache, KeepsNothingOfAFillThatThrows) {
  const test::Scratch scratch;
  BuildCache cache(scratch.path());
  EXPECT_THROW(cache.obtain("key", [](const fs::path&) { throw JudgeError("disk"); }), JudgeError);
  EXPECT_THAT(list_folder(scratch.path()), testing::IsEmpty());
}

}  // namespace
}  // namespace judge
