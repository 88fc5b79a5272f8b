#include "grading/run/fairness.hpp"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

#include "base/error.hpp"

namespace judge {
namespace {

using namespace grading;
using namespace sandbox;

using testing::HasSubstr;

RunResult took(double cpu, Breach breach = Breach::none, double wall = 0, double queued = 0) {
  return {.breach = breach, .usage = {Seconds(cpu), Seconds(wall), Seconds(queued)}};
}

/// Plays `runs` as the attempts at a limit of one second, and requires that all are used.
std::string play(const std::vector<RunResult>& runs, Interference* interference = nullptr) {
  Gate gate;
  RunPermit pass(gate);
  std::size_t next = 0;
  std::string reason = attempt_fairly(pass, interference, {Seconds(1), Seconds(3)},
                                      [&](const RunLimits&) { return runs.at(next++); });
  EXPECT_EQ(next, runs.size());
  return reason;
}

TEST(Fairness, AClearRunStands) {
  EXPECT_EQ(play({took(0.5)}), "");
  EXPECT_EQ(play({took(0.99)}), "");
  EXPECT_EQ(play({took(1.5, Breach::cpu)}), "");
  EXPECT_EQ(play({took(0.95, Breach::memory)}), "");
  EXPECT_EQ(play({took(0, Breach::wall, 3, 0.1)}), "");
}

TEST(Fairness, ARunNearTheLimitIsRepeated) {
  EXPECT_THAT(play({took(1.05), took(0.8)}), HasSubstr("near the limit"));
  EXPECT_THAT(play({took(1.2), took(1.2)}), HasSubstr("near the limit"));
}

TEST(Fairness, ALoneWorkerStopsARunSoonAfterTheLimit) {
  Interference alone(1);
  Gate gate;
  RunPermit permit(gate);
  std::vector<Seconds> allowed;
  attempt_fairly(permit, &alone, {Seconds(1), Seconds(3)}, [&](const RunLimits& limits) {
    return took(allowed.emplace_back(limits.cpu).count() + 0.004, Breach::cpu);
  });
  EXPECT_THAT(allowed, testing::ElementsAre(Seconds(least_overrun)));
  EXPECT_THAT(play({took(1.05), took(0.98)}, &alone), HasSubstr("near the limit"));
}

TEST(Interference, IsTakenAtItsWorstUntilMeasuredAndWithMoreWorkersThanCores) {
  Interference crowded(std::size_t{4} * std::thread::hardware_concurrency());
  EXPECT_EQ(crowded.overrun().quiet, most_overrun);
  Gate gate;
  RunPermit permit(gate);
  crowded.measure(permit);
  EXPECT_EQ(crowded.overrun().quiet, most_overrun);
  EXPECT_EQ(crowded.overrun().crowded, most_overrun);
}

TEST(Interference, GivesARunBesideLargeOnesNoLessThanOneBesideSmallOnes) {
  Interference pair(2);
  Gate gate;
  RunPermit permit(gate);
  pair.measure(permit);
  const RunLimits allowed = with_overrun({Seconds(2)}, &pair);
  EXPECT_NEAR(allowed.cpu_when(0).count(), 2 * pair.overrun().quiet, 1e-9);
  EXPECT_NEAR(allowed.cpu_when(1).count(), 2 * pair.overrun().crowded, 1e-9);
  EXPECT_GE(pair.overrun().quiet, least_overrun);
  EXPECT_GE(pair.overrun().crowded, pair.overrun().quiet);
  EXPECT_LE(pair.overrun().crowded, most_overrun);
}

TEST(Fairness, AStarvedRunIsRepeated) {
  EXPECT_THAT(play({took(0.4, Breach::wall, 3, 2.6), took(0.5)}), HasSubstr("overloaded"));
}

TEST(Fairness, ARunStarvedEvenAloneIsAJudgeErrorAndNotAVerdict) {
  EXPECT_THROW(play({took(0.1, Breach::wall, 3, 2.9), took(0.5, Breach::wall, 30, 29.5)}),
               JudgeError);
}

TEST(Gate, LetsNobodyWorkBesideOneWhoIsAlone) {
  Gate gate;
  std::atomic<int> working = 0;
  const auto work = [&] {
    for (int i = 0; i < 300; ++i) {
      RunPermit pass(gate);
      ++working;
      std::this_thread::yield();
      --working;
      if (i % 3 == 0) {
        EXPECT_EQ(pass.alone([&] { return working.load(); }), 0);
      }
    }
  };
  const std::jthread threads[] = {std::jthread(work), std::jthread(work), std::jthread(work)};
}

}  // namespace
}  // namespace judge
