// A run gets more time only as far as large runs work beside it.

#include <gmock/gmock.h>
#include <sys/mman.h>

#include "unit/sandbox/shell.hpp"

namespace judge::sandbox {
namespace {

const std::string spinning = "while :; do :; done";
const std::string growing = "kept=$(head -c 12000000 /dev/zero | tr '\\0' x); ";

class Crowds : public testing::Test {
 protected:
  Crowds() {
    EXPECT_EQ(ftruncate(file.get(), crowd_file_size), 0);
    config.crowd = file.get();
  }

  /// Runs a script that is allowed from 0.3 s to 1.5 s.
  RunResult limited(const std::string& script) const {
    Command command = test::shell(script);
    command.limits.cpu = Seconds(1.5);
    command.limits.cpu_if_crowded = Seconds(1.2);
    return Sandbox(config).capture(command).result;
  }

  /// The same for a small endless script, beside one that spins once it has done `first`.
  RunResult beside(const std::string& first) const {
    Sandbox other(config);
    const Blob streams = Blob::writable();
    other.start(test::shell(first + ": > ready; " + spinning),
                {streams.descriptor(), streams.descriptor(), streams.descriptor()});
    while (!other.box().get("ready")) usleep(1000);
    const RunResult result = limited(spinning);
    other.stop();
    other.wait();
    return result;
  }

  const Descriptor file{memfd_create("crowd", MFD_CLOEXEC)};
  Config config = test::uncontained();
};

TEST_F(Crowds, ASmallNeighbourEarnsNothing) {
  const RunResult run = beside("");
  EXPECT_EQ(run.breach, Breach::cpu);
  EXPECT_EQ(run.usage.crowded, 0);
  EXPECT_GT(run.usage.cpu, Seconds(0.3));
  EXPECT_LT(run.usage.cpu, Seconds(1.5));
}

TEST_F(Crowds, ALargeNeighbourEarnsItsShare) {
  const RunResult run = beside(growing);
  EXPECT_EQ(run.breach, Breach::cpu);
  EXPECT_GT(run.usage.crowded, 0);
  EXPECT_GT(run.usage.cpu.count(), 0.3 + 1.2 * run.usage.crowded);
}

TEST_F(Crowds, ARunEarnsNothingByItsOwnSizeOrThatOfEarlierOnes) {
  for (int i = 0; i < 2; ++i) {
    const RunResult run = limited(growing + spinning);
    EXPECT_GT(run.usage.memory, small_run);
    EXPECT_EQ(run.usage.crowded, 0);
  }
}

TEST_F(Crowds, WithoutTheFileARunGetsAllOfIt) {
  config.crowd = -1;
  EXPECT_GT(limited(spinning).usage.cpu, Seconds(1.5));
}

TEST_F(Crowds, NoRunCanReachTheCount) {
  const Captured run = Sandbox(config).capture(test::shell("cat /proc/$$/maps; ls -l /proc/$$/fd"));
  EXPECT_THAT(run.output.read(), testing::HasSubstr("[stack]"));
  EXPECT_THAT(run.output.read(), testing::Not(testing::HasSubstr("memfd:crowd")));
}

}  // namespace
}  // namespace judge::sandbox
