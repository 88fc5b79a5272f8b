#include "grading/scheduler.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <fstream>

#include "../sandbox/shell.hpp"
#include "grading/grader.hpp"
#include "support/scratch.hpp"

namespace judge::test {
namespace {

using namespace grading;
using namespace sandbox;
using namespace toolchain;

using testing::ElementsAre;
using testing::HasSubstr;

class MemoryCache : public RunCache {
 public:
  std::optional<ProgramRecord> find_program(const std::string& key) override {
    const std::lock_guard lock(mutex_);
    return programs_.contains(key) ? std::optional(programs_[key]) : std::nullopt;
  }
  void keep_program(const ProgramRecord& program) override {
    const std::lock_guard lock(mutex_);
    programs_[program.key] = program;
  }
  std::map<std::string, TestResult> find_runs(const std::string& program) override {
    const std::lock_guard lock(mutex_);
    return runs_[program];
  }
  void keep_run(const std::string& program, const std::string& test,
                const TestResult& result) override {
    const std::lock_guard lock(mutex_);
    if (is_full) throw JudgeError("the disk is full");
    runs_[program][test] = result;
  }

  bool is_full = false;

 private:
  std::mutex mutex_;
  std::map<std::string, ProgramRecord> programs_;
  std::map<std::string, std::map<std::string, TestResult>> runs_;
};

/// The problem is to double a number, in three tests.
class Scheduling : public testing::Test {
 protected:
  void SetUp() override {
    setenv("XDG_CACHE_HOME", (scratch / "cache").c_str(), 1);
    Problem doubling{.name = "double", .root = scratch.path(), .limits = {Seconds(600)}};
    for (int i = 1; i <= 3; ++i) {
      const std::string name = std::to_string(i);
      doubling.tests.push_back({name, scratch.write(name + ".in", name),
                                scratch.write(name + ".ans", std::to_string(2 * i))});
    }
    problem = PreparedProblem::of(doubling);
  }

  Scheduler& start(std::size_t workers) {
    const auto table = LanguageTable::load({Installation::of_this_program().languages()});
    return scheduler.emplace(pool.emplace(Languages{table, table}, uncontained(), workers));
  }

  Submission program(const std::string& body) const {
    return {problem,
            {"a.c",
             {{"a.c", "#include <stdio.h>\n#include <unistd.h>\nint main() { int n; " +
                          std::string(R"(scanf("%d", &n); )") + body + "; }\n"}}}};
  }
  Submission right(int variant = 0) const {
    return program(R"(printf("%d", 2 * n); n = )" + std::to_string(variant));
  }

  /// Returns once it has a worker in a test that will not end by itself.
  Scheduler::Ticket start_sleeper() {
    const fs::path sign = scratch / "asleep";
    auto ticket = scheduler->submit(
        program("fopen(\"" + sign.string() + R"(", "w"); sleep(600))"),
        {.known = {{1, {.verdict = Verdict::wa}}, {2, {.verdict = Verdict::wa}}}});
    while (!fs::exists(sign) &&
           ticket.outcome.wait_for(std::chrono::milliseconds(5)) == std::future_status::timeout) {
    }
    return ticket;
  }

  Scratch scratch;
  Prepared problem;
  MemoryCache cache;
  Observer nobody;
  std::optional<Pool> pool;
  std::optional<Scheduler> scheduler;
};

TEST_F(Scheduling, TellsOfTheBuildThenOfEachTestThenOfTheEnd) {
  Strings told;
  std::promise<void> over;
  start(1).submit(program(R"(printf("%d", n * n))"), {},
                  {[&](const ProgramRecord& built) { told.push_back(built.language); },
                   [&](std::size_t index, const TestResult& run) {
                     told.push_back(std::to_string(index) + std::string(to_string(run.verdict)));
                   },
                   [&](const Outcome& outcome) {
                     told.emplace_back(to_string(outcome.get().verdict));
                     over.set_value();
                   }});
  over.get_future().wait();
  scheduler.reset();
  EXPECT_THAT(told, ElementsAre("c", "0WA", "1AC", "2WA", "WA"));
}

TEST_F(Scheduling, StartsHigherPrioritiesFirstAndEqualOnesInOrder) {
  start(1);
  const auto sleeper = start_sleeper();
  std::vector<int> order;
  std::vector<Scheduler::Ticket> tickets;
  for (const Priority priority :
       {Priority::low, Priority::normal, Priority::high, Priority::normal}) {
    const int number = static_cast<int>(tickets.size());
    tickets.push_back(scheduler->submit(
        right(), {.priority = priority},
        {.built = [&, number](const ProgramRecord&) { order.push_back(number); }}));
  }
  scheduler->cancel(sleeper);
  for (const auto& ticket : tickets) ticket.outcome.wait();
  EXPECT_THAT(order, ElementsAre(2, 1, 3, 0));
}

TEST_F(Scheduling, LetsAHigherPriorityInBetweenTheTestsOfAJob) {
  std::string order;
  const JobEvents urgent{.test_finished = [&](auto, const auto&) { order += 'U'; }};
  const JobEvents patient{.test_finished = [&](std::size_t index, const auto&) {
    order += 'p';
    if (index == 0) scheduler->submit(right(), {.priority = Priority::high}, urgent);
  }};
  start(1).submit(right(), {}, patient).outcome.wait();
  EXPECT_EQ(order, "pUUUpp");
}

TEST_F(Scheduling, CancelsOneRunningJobAndNoOther) {
  start(2);
  const auto sleeper = start_sleeper();
  const auto other = scheduler->submit(right());
  scheduler->cancel(sleeper);
  EXPECT_THROW(sleeper.outcome.get(), Interrupted);
  EXPECT_EQ(other.outcome.get().verdict, Verdict::ac);
  scheduler->cancel(other);
  // Both workers still serve.
  for (const SubmissionResult& result :
       grade(*scheduler, {right(1), right(2), right(3)}, Credit::partial, nobody)) {
    EXPECT_EQ(result.verdict, Verdict::ac);
  }
}

TEST_F(Scheduling, CancelsAWaitingJobAtOnceAndTheRestWhenItEnds) {
  start(1);
  const auto sleeper = start_sleeper();
  const auto cancelled = scheduler->submit(right());
  const auto left = scheduler->submit(right());
  scheduler->cancel(cancelled);
  EXPECT_THROW(cancelled.outcome.get(), Interrupted);
  scheduler.reset();
  EXPECT_THROW(sleeper.outcome.get(), Interrupted);
  EXPECT_THROW(left.outcome.get(), Interrupted);
}

TEST_F(Scheduling, FinishesEachJobOnceWhenThreadsSubmitAndCancelTogether) {
  start(3);
  std::atomic<int> finished = 0;
  std::vector<std::jthread> callers(4);
  for (std::jthread& caller : callers) {
    caller = std::jthread([&] {
      for (int i = 0; i < 6; ++i) {
        const JobEvents counted{.finished = [&](const Outcome&) { ++finished; }};
        const auto doomed = scheduler->submit(right(), {.cache = &cache}, counted);
        const auto kept = scheduler->submit(right(), {.priority = Priority(i % 3)}, counted);
        std::this_thread::sleep_for(std::chrono::milliseconds(i));
        scheduler->cancel(doomed);
        EXPECT_EQ(kept.outcome.get().score, 100);
      }
    });
  }
  callers.clear();
  scheduler.reset();
  EXPECT_EQ(finished, 48);
}

TEST_F(Scheduling, JudgesCopiesOnceAndNothingThatTheCacheHolds) {
  const std::vector<Submission> copies{right(), right(), program("oops")};
  const auto first = grade(start(2), copies, Credit::partial, nobody, &cache);
  EXPECT_EQ(total_work(first).ran, 3);
  const auto again = grade(*scheduler, copies, Credit::partial, nobody, &cache);
  EXPECT_EQ(total_work(again).ran + total_work(again).compiled, 0);
  EXPECT_EQ(again[1].score, 100);
  EXPECT_EQ(again[2].verdict, Verdict::ce);
}

TEST_F(Scheduling, OutlivesAGradingWhoseCacheFails) {
  cache.is_full = true;
  EXPECT_THROW(grade(start(2), {right(1), right(2)}, Credit::partial, nobody, &cache), JudgeError);
  EXPECT_EQ(scheduler->submit(right()).outcome.get().score, 100);
}

TEST_F(Scheduling, RunsOnlyTheBytesThatWereHashed) {
  scratch.write("2.in", "2" + std::string(300'000, ' '));
  EXPECT_EQ(start(1).submit(right()).outcome.get().score, 100);
  std::ofstream(scratch / "1.in") << "7";
  std::ofstream(scratch / "2.in") << "7";
  const SubmissionResult result = scheduler->submit(right()).outcome.get();
  EXPECT_EQ(result.tests.at(0).verdict, Verdict::ac);
  EXPECT_EQ(result.verdict, Verdict::je);
  EXPECT_THAT(result.message, HasSubstr("was changed during the grading"));
}

TEST_F(Scheduling, KnowsAProblemByItsContentAndNotItsPath) {
  start(1);
  Lease lease(*pool);
  Problem moved = *problem;
  moved.tests[0].input = scratch.write("elsewhere.in", "1");
  EXPECT_EQ(PreparedProblem::of(moved)->key(lease), problem->key(lease));
  scratch.write("elsewhere.in", "5");
  EXPECT_NE(PreparedProblem::of(moved)->key(lease), problem->key(lease));
}

TEST_F(Scheduling, ResetsAWorkerWhoseLeaseEndsInAFailure) {
  start(1);
  const auto fail_midway = [&] {
    Lease lease(*pool);
    lease.worker.jury.sandbox().box().copy_in("left", scratch / "1.in");
    throw JudgeError("something broke");
  };
  EXPECT_THROW(fail_midway(), JudgeError);
  EXPECT_THAT(Lease(*pool).worker.jury.sandbox().box().files(), testing::IsEmpty());
}

}  // namespace
}  // namespace judge::test
