#include <csignal>
#include <fstream>
#include <random>
#include <thread>

#include "classroom.hpp"
#include "cluster/server.hpp"
#include "support/skip.hpp"

namespace judge::test {
namespace {

TEST_F(Serving, JudgesEveryReceiptAfterBeingKilledAtRandomMoments) {
  start();
  const Client teacher = server->as("teacher");
  std::mt19937 random(1);
  Strings receipts;
  for (int round = 0; round < 3; ++round) {
    const Client student = server->as(fmt::format("s0{}", round + 1));
    // It cannot have finished, so each kill leaves work behind.
    const std::string slow =
        fmt::format("import time\ntime.sleep(0.2)\n{}#{}", right_program, round);
    receipts.push_back(server->submit(student, "twice", slow));
    std::jthread flood([&] {
      for (int i = 0; i < 6; ++i) {
        const HttpReply reply = student.post(
            server->api + "/submissions", {{"problem", "twice"}, {"code[];a.py", right_program}});
        if (reply.status == 200 && Json::accept(reply.body)) receipts.push_back(reply.json()["id"]);
      }
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(random() % 40));
    server->process().signal(SIGKILL);
    flood.join();
    fs::remove(twice / "lab/passwords.csv");
    server->restart();
  }
  Client still_in = teacher;
  still_in.port = server->port;
  for (const std::string& id : receipts) EXPECT_EQ(server->verdict(still_in, id), "AC") << id;
  EXPECT_EQ(still_in.get("/teacher").status, 200);
  EXPECT_FALSE(fs::exists(twice / "lab/passwords.csv"));
}

TEST_F(Serving, GivesNoReceiptWhileTheDiskIsFullAndGoesOnAfterwards) {
  Strings wrapper{"unshare", "--mount"};
  if (geteuid() != 0) wrapper.insert(wrapper.end(), {"--map-current-user", "--keep-caps"});
  wrapper.insert(
      wrapper.end(),
      {"sh", "-c", R"(mkdir -p "$0" && mount -t tmpfs -o size=2m tmpfs "$0" && exec "$@")",
       twice / "lab"});
  Strings probe = wrapper;
  probe.emplace_back("true");
  if (const Outcome tried = run_process(probe); tried.status != 0) SKIP_OUTSIDE_CI(tried.err);
  const Client student = start("attempts: 2\n", {"--accounts", "1"}, wrapper).as("s01");
  EXPECT_EQ(judged(student, wrong_program), "WA");

  const fs::path ballast =
      fmt::format("/proc/{}/root{}", server->process().pid(), (twice / "lab/ballast").string());
  std::ofstream(ballast) << std::string(3 << 20, 'x');
  const HttpReply refused = student.post(
      server->api + "/submissions",
      {{"problem", "twice"}, {"code[];a.py", right_program + std::string(100'000, '#')}});
  EXPECT_EQ(refused.status, 503);
  EXPECT_THAT(refused.body, HasSubstr("nothing was stored"));
  EXPECT_EQ(student.get("/submissions/1").status, 200);
  fs::remove(ballast);
  EXPECT_EQ(judged(student, right_program), "AC");
  EXPECT_EQ(student.get(server->api + "/submissions").json().size(), 2);
}

TEST_F(Serving, ChargesNothingForAJudgeErrorAndJudgesItAgain) {
  twice.write("twice/output_validator/check.py", "import sys\nsys.exit(1)\n");
  const std::string keys = "attempts: 1\nscoreboard: icpc\n";
  Client student = start(keys).as("s01");
  EXPECT_EQ(judged(student, right_program), "JE");
  EXPECT_EQ(judged(student, right_program), "JE");
  const Json cell = student.get(server->api + "/scoreboard").json()["rows"][0]["problems"][0];
  EXPECT_EQ(cell["num_judged"], 0);
  EXPECT_THAT(server->as("teacher").get("/teacher/download/grades.csv").body,
              HasSubstr("s01,s01,,,"));

  twice.write("twice/output_validator/check.py", "import sys\nsys.exit(42)\n");
  student = start(keys).as("s01");
  EXPECT_TRUE(eventually([&] { return server->verdict(student, "1") == "AC"; }));
}

TEST_F(Serving, LetsOthersPastAStudentWhoFloodsIt) {
  const Client flooder = start("", {"--accounts", "2", "--jobs", "1"}).as("s01"),
               other = server->as("s02");
  int accepted = 0;
  HttpReply reply;
  do {
    reply =
        flooder.post(server->api + "/submissions",
                     {{"problem", "twice"},
                      {"code[];a.py", fmt::format("import time\ntime.sleep(0.7)\n#{}", accepted)}});
  } while (reply.status == 200 && ++accepted < 40);
  EXPECT_EQ(reply.status, 429);
  EXPECT_EQ(judged(other, right_program), "AC");
  EXPECT_EQ(flooder.get(fmt::format("{}/judgements/{}", server->api, accepted)).status, 404);
}

TEST_F(Serving, StopsAtCtrlCWithPagesOpenAndAProgramRunning) {
  const Client student = start().as("s01");
  Connection events = student.listen();
  server->submit(student, "twice",
                 "import time\nif int(input().split()[0]) > 1: time.sleep(600)\n");
  events.read_until("event: test");
  server->process().signal(SIGINT);
  EXPECT_EQ(server->process().wait().status, 128 + SIGINT);
}

// The fixture was written by the release that introduced version 1. Never rewrite it.
TEST_F(Serving, OpensAStoreOfVersion1Whole) {
  twice.write("lab/server.sqlite",
              read_file(JUDGE_CHECKOUT "/tests/fixtures/stores/server-1.sqlite"));
  start("", {"--reset-password", "teacher"});
  const std::string said = server->process().errors();
  server->passwords["teacher"] = said.substr(said.find("is now ") + 7, 14);
  const Client teacher = server->as("teacher");
  EXPECT_EQ(server->verdict(teacher, "1"), "WA");
  EXPECT_EQ(server->verdict(teacher, "2"), "AC");
  EXPECT_THAT(teacher.get("/submissions/1").body,
              testing::AllOf(HasSubstr("print"), HasSubstr("sample/1")));
  EXPECT_THAT(teacher.get("/questions").body, HasSubstr("Is n positive?"));
  EXPECT_THAT(teacher.get("/teacher/download/grades.csv").body, HasSubstr("s01,s01,60,60"));
}

TEST_F(Serving, JudgesOnTheWorkersOfAQueue) {
  if (!RedisServer::is_recent_enough()) SKIP_OUTSIDE_CI("it needs Redis 7");
  const RedisServer redis;
  const Launch launch{
      .environment = {std::string("JUDGE_REDIS_PASSWORD=") + RedisServer::password}};
  const Process worker(
      {judge_path(), "worker", "--queue", redis.url(), "--name", "lab-07", "--jobs", "1"},
      for_judge(launch));
  const Client student =
      start("", {"--accounts", "1", "--queue", redis.url(), "--speed-tolerance", "1000"}, {},
            launch)
          .as("s01");
  EXPECT_EQ(judged(student, half_right_program), "WA");
  EXPECT_EQ(judged(student, right_program), "AC");
  EXPECT_THAT(server->as("teacher").get("/teacher/download/results.json").body,
              HasSubstr("lab-07"));
}

}  // namespace
}  // namespace judge::test
