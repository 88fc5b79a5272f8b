#include <gmock/gmock.h>

#include "cluster/demands.hpp"
#include "cluster/messages.hpp"
#include "cluster/redis.hpp"

namespace judge {
namespace {

using namespace cluster;

const std::string some_digest(64, 'a');

TEST(RedisUrl, GivesTheHostAndThePort) {
  EXPECT_EQ(parse_redis_url("redis://lab:7000/").host, "lab");
  EXPECT_EQ(parse_redis_url("redis://lab:7000").port, "7000");
  EXPECT_EQ(parse_redis_url("redis://[::1]:7000").host, "::1");
  EXPECT_EQ(parse_redis_url("redis://[::1]").port, "6379");
}

TEST(RedisUrl, RefusesWhatItWouldNotHonour) {
  for (const char* url : {"", "lab:7000", "redis://", "rediss://lab", "redis://lab:0",
                          "redis://lab:1e3", "redis://lab:7000/2", "redis://:secret@lab"}) {
    EXPECT_THROW(parse_redis_url(url), InputError) << url;
  }
}

TEST(Messages, KeepBytesThatAreNotUtf8AndExactScores) {
  Report report{.worker = "ada", .calibration = Seconds(1), .built = ProgramRecord()};
  report.runs[7] = {.verdict = Verdict::wa, .evidence = Evidence{.output = "\xff"}, .score = 0.1};
  const TestResult run = decode_report(encode(report)).runs.at(7);
  EXPECT_EQ(run.verdict, Verdict::wa);
  EXPECT_EQ(run.evidence.value_or(Evidence()).output, "\xff");
  EXPECT_EQ(run.score, 0.1);
}

TEST(Messages, KeepAnUnboundedScore) {
  Plan plan{.problems = {{}}, .calibration = Seconds(1), .lease = Seconds(1)};
  plan.problems[0].problem.scoring = TestGroup{.max_score = unbounded};
  const Problem problem = decode_plan(encode(plan)).problems.at(0).problem;
  EXPECT_EQ(problem.scoring.value_or(TestGroup()).max_score, unbounded);
}

TEST(Messages, AreRefusedWhenCutShort) {
  const std::string whole = encode(JobRequest{.source = {.files = {{"a.c", some_digest}}}});
  EXPECT_EQ(decode_request(whole).source.files.at(0).name, "a.c");
  for (std::size_t size = 0; size < whole.size(); ++size) {
    EXPECT_THROW(decode_request(whole.substr(0, size)), BadMessage) << size;
  }
}

TEST(Messages, MayNameNoFileOutsideTheirFolder) {
  for (const char* path : {"../a", "/a", "a/../../b", ""}) {
    const Plan plan{.problems = {{.files = {{path, some_digest}}}},
                    .calibration = Seconds(1),
                    .lease = Seconds(1)};
    EXPECT_THROW(decode_plan(encode(plan)), BadMessage) << path;
    EXPECT_THROW(decode_request(encode(JobRequest{.source = {.files = {{"a.c", path}}}})),
                 BadMessage);
  }
}

TEST(Messages, CarryNoJudgeErrorAsARun) {
  Report report{.worker = "ada", .calibration = Seconds(1), .built = ProgramRecord()};
  report.runs[0] = {.verdict = Verdict::je};
  EXPECT_THROW(decode_report(encode(report)), BadMessage);
}

TEST(Messages, CarryNoMaximumScoreOrLimitsInARun) {
  for (const TestResult& run : {TestResult{.verdict = Verdict::ac, .max_score = 5},
                                TestResult{.verdict = Verdict::ac, .limits = Limits()}}) {
    const Report report{
        .worker = "ada", .calibration = Seconds(1), .built = ProgramRecord(), .runs = {{0, run}}};
    EXPECT_THROW(decode_report(encode(report)), BadMessage);
  }
}

TEST(Messages, AreRefusedWhenAFieldIsMissing) {
  const std::string whole = encode(Report{.worker = "ada", .calibration = Seconds(1)});
  EXPECT_EQ(decode_report(whole).worker, "ada");
  EXPECT_THROW(decode_report(replace_all(whole, "remarks", "rewards")), BadMessage);
}

bool stands(Verdict verdict, double cpu, double slowness) {
  return is_beyond_doubt({.verdict = verdict, .cpu = Seconds(cpu)}, Seconds(1), slowness);
}

TEST(Doubt, CoversRunsNearTheLimitOnEitherMachine) {
  EXPECT_TRUE(stands(Verdict::ac, 0.4, 1));
  EXPECT_FALSE(stands(Verdict::ac, 0.6, 1));
  EXPECT_FALSE(stands(Verdict::wa, 0.4, 0.7));
  EXPECT_FALSE(stands(Verdict::ac, 0.6, 2));
}

TEST(Doubt, CoversATimeoutOnASlowWorkerOrByTheWallClock) {
  EXPECT_TRUE(stands(Verdict::tle, 1.5, 1));
  EXPECT_FALSE(stands(Verdict::tle, 1.5, 1.4));
  EXPECT_FALSE(stands(Verdict::tle, 1.1, 0.5));
  EXPECT_FALSE(stands(Verdict::tle, 0.01, 1));
}

}  // namespace
}  // namespace judge
