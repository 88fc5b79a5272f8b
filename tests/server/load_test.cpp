// Nobody can take the server away from the others.

#include <sys/resource.h>

#include "base/archive.hpp"
#include "classroom.hpp"
#include "server/http/connections.hpp"
#include "support/skip.hpp"

namespace judge::test {
namespace {

class Load : public Serving {
 protected:
  /// Each announces almost 4 MiB, and stops just short of it.
  std::vector<Connection> stalled_uploads(const Client& client, int count) const {
    const std::string request = client.request("POST", server->api + "/submissions",
                                               {{"code[];a.py", std::string(4'000'000, '#')}});
    std::vector<Connection> uploads;
    for (int i = 0; i < count; ++i) {
      uploads.emplace_back(server->port).send(request.substr(0, request.size() - 100));
    }
    return uploads;
  }

  static int log_in(const Client& client, const std::string& id, const std::string& password) {
    return client.post("/login", {{"id", id}, {"password", password}}).status;
  }

  HttpReply send(const Client& client, const std::string& name, const std::string& bytes) const {
    return client.post(server->api + "/submissions",
                       {{"problem", "twice"}, {"code[];" + name, bytes}});
  }

  std::string zipped(const std::string& name, const std::string& bytes) const {
    const Scratch folder;
    folder.write("in/" + name, bytes);
    write_zip(folder / "in", folder / "a.zip");
    return read_file(folder / "a.zip");
  }
};

TEST_F(Load, UnfinishedUploadsOfAStrangerOrAClassmateLeaveRoom) {
  Client stranger = start().nobody();
  stranger.headers["Authorization"] = "Basic bm9ib2R5Omd1ZXNz";
  const auto uploads = {stalled_uploads(stranger, 70), stalled_uploads(server->as("s02"), 70)};
  EXPECT_EQ(judged(server->as("s01"), right_program + std::string(500'000, '#')), "AC");
}

TEST_F(Load, IdleConnectionsOfStrangersMakeRoom) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
  const std::size_t count = server::max_connections + 1100;
  if (files.rlim_cur < count + 200) SKIP_OUTSIDE_CI("too few descriptors");
  const Client student = start().as("s01");
  Connection events = student.listen();
  std::vector<Connection> idle;
  idle.reserve(count);
  while (idle.size() < count) idle.emplace_back(server->port);
  EXPECT_EQ(judged(student, right_program), "AC");
  EXPECT_THAT(events.read_until("1 AC"), HasSubstr("1 AC"));
  EXPECT_EQ(idle[0].read_until(), "");
}

TEST_F(Load, WrongPasswordsSlowTheGuesserAndLockNobodyOut) {
  const Client known = start().as("teacher"), guesser = server->nobody();
  for (int i = 0; i < 5; ++i) EXPECT_EQ(log_in(guesser, "teacher", "guess"), 401);
  EXPECT_EQ(log_in(guesser, "teacher", "guess"), 429);
  // The teacher's own browser has tries of its own, and the right password gets in from anywhere.
  EXPECT_EQ(log_in(known, "teacher", "typo"), 401);
  EXPECT_EQ(log_in(guesser, "teacher", server->passwords["teacher"]), 303);
  EXPECT_EQ(known.get("/api/contests").status, 200);
  for (int i = 0; i < 100; ++i) log_in(guesser, "x" + std::to_string(i), "guess");
  EXPECT_EQ(log_in(guesser, "y", "guess"), 429);
  EXPECT_EQ(log_in(guesser, "s01", "typo"), 401);
  EXPECT_EQ(log_in(guesser, "s01", server->passwords["s01"]), 303);
}

TEST_F(Load, WhatIsTooLargeUnpackedIsRefusedAndNotStored) {
  const Client student = start().as("s01");
  const std::string bomb = zipped("notes.txt", std::string(20 << 20, ' '));
  EXPECT_EQ(send(student, "a.zip", bomb).status, 413);
  EXPECT_EQ(send(student, "a.zip", zipped("inner.zip", bomb)).status, 413);
  EXPECT_EQ(send(student, "a.zip", zipped("twice.py", std::string(2 << 20, '#'))).status, 413);
  EXPECT_EQ(send(student, "a.zip", zipped("twice.py", right_program)).json()["id"], "1");
}

TEST_F(Load, AStudentHasAShareOfTheDisk) {
  twice.write("twice/problem.yaml", read_file(twice / "twice/problem.yaml") + "  code: 4000\n");
  const Client student = start().as("s01");
  int stored = 0;
  HttpReply reply;
  for (; stored < 25; ++stored) {
    reply = send(student, "a.py", fmt::format("#{}{}\n", stored, std::string(4'000'000, 'x')));
    if (reply.status != 200) break;
    server->verdict(student, reply.json()["id"]);
  }
  EXPECT_EQ(std::pair(stored, reply.status), std::pair(17, 413));
  EXPECT_EQ(judged(server->as("s02"), right_program), "AC");
}

TEST_F(Load, ASleepingProgramGivesWayBetweenItsTests) {
  for (int i = 2; i < 12; ++i) {
    twice.write(fmt::format("twice/data/secret/{}.in", i), std::to_string(i));
    twice.write(fmt::format("twice/data/secret/{}.ans", i), std::to_string(2 * i));
  }
  const Client sleeper = start("", {"--accounts", "2", "--jobs", "1"}).as("s01");
  Connection events = sleeper.listen();
  server->submit(sleeper, "twice", "import time\ntime.sleep(2.5)\n");
  events.read_until("event: test");
  EXPECT_EQ(judged(server->as("s02"), right_program), "AC");
  EXPECT_EQ(sleeper.get(server->api + "/judgements/1").status, 404);
}

TEST_F(Load, TwoServersOnOneHostKeepTheirOwnCookies) {
  const JudgeServer other(twice / "other", {twice.package(), "--accounts", "1"});
  const auto name = [](const Client& client) {
    return client.headers.at("Cookie").substr(0, client.headers.at("Cookie").find('='));
  };
  EXPECT_NE(name(start().as("s01")), name(other.as("s01")));
}

}  // namespace
}  // namespace judge::test
