// Workers, coordinators and Redis that die, and messages that are wrong.

#include <csignal>

#include "cluster/lab.hpp"
#include "cluster/messages.hpp"

namespace judge::test {
namespace {

using namespace cluster;

using ClusterFailure = Lab;
using testing::IsEmpty;

Report report_of(const Plan& plan, const std::string& name, Verdict verdict) {
  Report report{name, plan.calibration};
  report.built = {.language = "c", .compiler = plan.languages.at("c").compiler};
  for (std::size_t test = 0; test < 3; ++test) report.runs[test] = {.verdict = verdict};
  return report;
}

TEST_F(ClusterFailure, AKilledWorkersJobGoesToAnother) {
  hand_in("s1", sleeper(600));
  const Running call = coordinator({"--lease", "2"});
  Running running = worker("ada");
  ASSERT_TRUE(holds_a_job("ada"));
  running.reset();
  running = worker("bob");
  EXPECT_TRUE(grades_as_locally(call));
  EXPECT_EQ(results()[0]["worker"], "bob");
  EXPECT_THAT(server.keys(), IsEmpty());
}

TEST_F(ClusterFailure, ARedisThatIsOutOfMemoryEndsTheCallAndKeepsNothing) {
  hand_in("s1", sleeper(0));
  const Running waiting = coordinator();
  impostor();
  server.call({"CONFIG", "SET", "maxmemory", "1"});
  EXPECT_TRUE(ends(waiting->wait(), 3, "is out of memory; raise its maxmemory"));
  EXPECT_THAT(server.keys(), IsEmpty());
  EXPECT_TRUE(ends(coordinator()->wait(), 3, "is out of memory"));
}

TEST_F(ClusterFailure, ANamedUserNeedsOnlyTheKeysAndCommandsThatTheManualLists) {
  server.call({"ACL", "SETUSER", "lab", "on", ">own", "~judge:*", "+@all", "-@admin"});
  hand_in("s1", sleeper(0));
  const std::string url = replace_all(server.url(), "//", "//lab@");
  const Process ada({judge_path(), "worker", "--queue", url, "--name", "ada", "--jobs", "1"},
                    for_judge(with_password("own")));
  const Strings call{
      "grade",   problem, "--submissions",     twice / "class", "--out", twice / "out",
      "--queue", url,     "--speed-tolerance", "1000"};
  EXPECT_TRUE(ends(judge(call, with_password("own")), 0));
  EXPECT_EQ(results()[0]["worker"], "ada");
  EXPECT_TRUE(ends(judge(call, with_password()), 2, "refuses us"));
  server.call({"ACL", "SETUSER", "lab", "resetkeys"});
  EXPECT_TRUE(ends(judge(call, with_password("own")), 2, "~judge:*"));
}

TEST_F(ClusterFailure, ALongJobStaysWithItsLiveWorker) {
  hand_in("s1", sleeper(1700));
  const Running call = coordinator({"--lease", "3"});
  const Running ada = worker("ada");
  ASSERT_TRUE(holds_a_job("ada"));
  const Running bob = worker("bob");
  EXPECT_TRUE(ends(call->wait(), 0));
  EXPECT_EQ(results()[0]["worker"], "ada");
  EXPECT_LT(list_folder(twice / "bob/judge/builds").size(),
            list_folder(twice / "ada/judge/builds").size());
}

TEST_F(ClusterFailure, AJobThatOutlivesThreeWorkersIsAJudgeErrorForEachCopy) {
  hand_in("s1", sleeper(100'000));
  hand_in("s2", sleeper(100'000));
  const Running call = coordinator({"--lease", "1"});
  for (const char* name : {"ada", "bob", "cyd"}) {
    const Running doomed = worker(name);
    ASSERT_TRUE(holds_a_job(name));
  }
  EXPECT_TRUE(ends(call->wait(), 3));
  for (const int student : {0, 1}) {
    EXPECT_TRUE(has_verdict(results()[student], "JE", "gave up after 3 tries"));
    EXPECT_TRUE(results()[student]["score"].is_null());
  }
  EXPECT_THAT(server.keys(), IsEmpty());
}

TEST_F(ClusterFailure, SigtermLetsAWorkerFinishItsJob) {
  hand_in("s1", sleeper(600));
  const Running call = coordinator();
  const Running ada = worker("ada");
  ASSERT_TRUE(holds_a_job("ada"));
  ada->signal(SIGTERM);
  ASSERT_TRUE(ends(ada->wait(), 0));
  EXPECT_TRUE(ends(call->wait(), 0));
  EXPECT_TRUE(has_verdict(results()[0], "AC"));
  EXPECT_EQ(results()[0]["tests"][2]["worker"], "ada");
}

TEST_F(ClusterFailure, AKilledCoordinatorResumesAndItsKeysWouldExpire) {
  hand_in("s1", twice_in_c);
  hand_in("s2", sleeper(500));
  hand_in("s3", sleeper(0));
  Running call = coordinator({"--lease", "6"});
  Inbox inbox = impostor();
  const Envelope first = inbox.take("c").value_or(Envelope());
  inbox.finish("c", first, encode(report_of(decode_plan(inbox.plan()), "early", Verdict::ac)));
  // It commits before it removes a report from Redis.
  ASSERT_TRUE(eventually([&] {
    return server.call({"XLEN", server.keys("*:reports").at(0)}).number == 0;
  }));
  const Running ada = worker("ada");
  ASSERT_TRUE(holds_a_job("ada"));
  call.reset();

  ASSERT_THAT(server.keys(), Not(IsEmpty()));
  for (const std::string& key : server.keys())
    EXPECT_GT(server.call({"PTTL", key}).number, 0) << key;
  EXPECT_TRUE(grades_as_locally(coordinator()));
  EXPECT_EQ(results()[0]["worker"], "early");
  EXPECT_THAT(server.keys(), IsEmpty());
}

TEST_F(ClusterFailure, CtrlCTakesTheGradingOutOfRedis) {
  hand_in("s1", twice_in_c);
  const Running call = coordinator();
  impostor();
  call->signal(SIGINT);
  EXPECT_EQ(call->wait().status, 128 + SIGINT);
  EXPECT_THAT(server.keys(), IsEmpty());
}

TEST_F(ClusterFailure, ARedisThatRestartsEmptyLosesNoGrade) {
  hand_in("s1", sleeper(400));
  hand_in("s2", replace_all(twice_in_c, "2 * n", "n * n"));
  const Running call = coordinator();
  const Running ada = worker("ada");
  ASSERT_TRUE(holds_a_job("ada"));
  server.kill();
  EXPECT_TRUE(says(call, "is unreachable"));
  EXPECT_TRUE(says(ada, "is unreachable"));
  server.start();
  EXPECT_TRUE(grades_as_locally(call));
  EXPECT_EQ(results()[1]["worker"], "ada");
  EXPECT_THAT(server.keys(), IsEmpty());
}

TEST_F(ClusterFailure, ARedisThatIsDownAtTheStartIsAJudgeError) {
  hand_in("s1", twice_in_c);
  server.kill();
  EXPECT_TRUE(ends(coordinator()->wait(), 3, "is unreachable: Connection refused"));
}

TEST_F(ClusterFailure, AJobDeliveredTwiceCountsOnce) {
  hand_in("s1", twice_in_c);
  hand_in("s2", sleeper(0));
  const Running call = coordinator();
  Inbox inbox = impostor();
  const Plan plan = decode_plan(inbox.plan());
  const Envelope job = inbox.take("c").value_or(Envelope());
  inbox.finish("c", job, encode(report_of(plan, "first", Verdict::ac)));
  inbox.finish("c", job, encode(report_of(plan, "second", Verdict::wa)));
  const Running ada = worker("ada");
  EXPECT_TRUE(grades_as_locally(call));
  EXPECT_EQ(results()[0]["worker"], "first");
  EXPECT_EQ(results()[1]["worker"], "ada");
}

TEST_F(ClusterFailure, TheCoordinatorRedoesAJobWhoseReportIsWrong) {
  for (int i = 0; i < 4; ++i) hand_in("s" + std::to_string(i), sleeper(i));
  const Running call = coordinator();
  Inbox inbox = impostor();
  Report stray = report_of(decode_plan(inbox.plan()), "stray", Verdict::wa);
  Report foreign = stray;
  stray.runs[3] = {.verdict = Verdict::wa};
  foreign.built = {.language = "c", .compiler = "gcc 2.95"};
  std::string newer;
  Json::to_cbor({{"version", 99}}, newer);
  for (const std::string& body : {std::string("junk"), newer, encode(stray), encode(foreign)}) {
    inbox.finish("c", inbox.take("c").value_or(Envelope()), body);
  }
  EXPECT_TRUE(grades_as_locally(call));
  for (const char* fault : {"is malformed", "has version 99", "names a test", "another compiler"}) {
    EXPECT_THAT(call->errors(), HasSubstr(fault));
  }
}

TEST_F(ClusterFailure, AWorkerDeclinesDataThatDoesNotMatchItsDigest) {
  hand_in("s1", twice_in_c);
  const Running call = coordinator();
  const std::string answer = decode_plan(impostor().plan()).problems[0].problem.tests[0].answer;
  server.call({"HSET", server.keys("*:files").at(0), answer + "/0", "43\n"});
  const Running ada = worker("ada");
  EXPECT_TRUE(says(call, "is missing or damaged in Redis"));
}

TEST_F(ClusterFailure, AWorkerDeclinesAProblemThatIsNotTheCoordinators) {
  hand_in("s1", twice_in_c);
  const Running call = coordinator();
  Plan plan = decode_plan(impostor().plan());
  plan.problems[0].problem.limits.memory = mib(1);
  server.call({"SET", server.keys("*:plan").at(0), encode(plan), "KEEPTTL"});
  const Running ada = worker("ada");
  EXPECT_TRUE(says(call, "would test 'twice' otherwise"));
}

TEST_F(ClusterFailure, AWorkerFetchesADamagedCachedFileAgain) {
  hand_in("s1", twice_in_c);
  const Running call = coordinator();
  const fs::path answer = decode_plan(impostor().plan()).problems[0].problem.tests[0].answer;
  const fs::path cached = twice.write("ada/judge/shipped" / answer, "43\n");
  const Running ada = worker("ada");
  EXPECT_TRUE(grades_as_locally(call));
  EXPECT_EQ(read_file(cached), "42\n");
}

}  // namespace
}  // namespace judge::test
