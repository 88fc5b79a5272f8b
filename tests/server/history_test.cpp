// One random history goes through the server and through a download. The model shares nothing with
// either: it knows each program's score, counts days by subtraction, and works in whole points.

#include <csignal>
#include <random>

#include "classroom.hpp"

namespace judge::test {
namespace {

/// A program that passes none (0), two (1) or all (2) of three tests; at -1 it breaks the checker.
struct Attempt {
  int passed = 0;
  std::string source;
  /// On the server's clock.
  std::string time;
};

struct Pupil {
  std::string id;
  std::string group;
  std::vector<Attempt> attempts;
  /// In days after the deadline.
  int extension = 0;
  int add = 0;
  bool is_excused = false;
};

class History : public Serving, public testing::WithParamInterface<int> {
 protected:
  int pick(int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); }

  const Attempt* counting(const Pupil& pupil) const {
    const Attempt *best = nullptr, *broken = nullptr;
    for (const Attempt& each : pupil.attempts) {
      if (each.passed < 0) broken = &each;
      if (best == nullptr || counts_last || each.passed > best->passed) best = &each;
    }
    const bool is_perfect = best != nullptr && best->passed == 2;
    return !counts_last && broken != nullptr && !is_perfect ? broken : best;
  }

  int days_late(const Pupil& pupil) const { return std::max(0, late - pupil.extension); }

  const Attempt* work_of(const Pupil& pupil) const {
    for (const Pupil& mate : pupils) {
      const bool shares =
          pupil.attempts.empty() && !pupil.group.empty() && mate.group == pupil.group;
      if (shares && !mate.attempts.empty()) return counting(mate);
    }
    return counting(pupil);
  }

  Form model() const {
    Form totals;
    for (const Pupil& pupil : pupils) {
      const Attempt* work = work_of(pupil);
      const int earned = work == nullptr ? 0
                                         : std::array{0, 4, 6}[std::max(0, work->passed)] *
                                               (10 - days_late(pupil));
      const bool is_blank = pupil.is_excused || (work != nullptr && work->passed < 0);
      totals[pupil.id] = is_blank ? "" : std::to_string(std::max(0, earned + pupil.add));
    }
    return totals;
  }

  void send(Pupil& pupil) {
    const int passed = pick(0, 5) == 0 ? -1 : pick(0, 2);
    const char* programs[] = {"print('one')\n", wrong_program, half_right_program, right_program};
    const std::string source = fmt::format("{}# {}\n", programs[passed + 1], ++sent);
    const Client client = server->as(pupil.id);
    const std::string id = server->submit(client, "twice", source);
    pupil.attempts.push_back(
        {passed, source, client.get(server->api + "/submissions/" + id).json()["time"]});
  }

  /// The options of `decide`, which the server gets as a form.
  Form decision_on(const Pupil& pupil) const {
    Form form;
    if (pupil.extension > 0) form["due"] = trim(in_minutes(due + pupil.extension * 24 * 60));
    if (pupil.add != 0) form["add"] = std::to_string(pupil.add);
    if (pupil.is_excused) form["excuse"] = "on";
    return form;
  }

  std::mt19937 random = std::mt19937(GetParam());
  const bool counts_last = GetParam() % 2 == 0;
  const int late = GetParam() % 3;
  /// In minutes from now.
  const int due = 60 - late * 24 * 60;
  int sent = 0;
  std::vector<Pupil> pupils;
};

TEST_P(History, GivesTheSameGradesThroughTheServerThroughADownloadAndInAModel) {
  twice.write(
      "twice/output_validator/check.py",
      "import sys\nsys.exit(42 if int(input()) == int(open(sys.argv[2]).read()) else 43)\n");
  std::string roster = "ID,Group\n";
  for (int i = 0; i < 8; ++i) {
    const Pupil& pupil =
        pupils.emplace_back(Pupil{fmt::format("s{}", i), i < 4 ? fmt::format("T{}", i / 2) : ""});
    roster += pupil.id + "," + pupil.group + "\n";
  }
  const std::string keys = fmt::format("due: {}late: {{percent_per_day: 10}}\ncounts: {}\n",
                                       in_minutes(due), counts_last ? "last" : "best");
  start(keys, {"--roster", twice.write("class.csv", roster)});
  const int writers[] = {pick(0, 1), pick(2, 3), 4, 5, 6, 7};
  for (int step = 0; step < 14; ++step) {
    send(pupils[writers[pick(0, 5)]]);
    if (pick(0, 6) == 0) server->restart();
  }
  const Client teacher = server->as("teacher");
  for (int id = 1; id <= sent; ++id) server->verdict(teacher, std::to_string(id));
  for (Pupil& pupil : pupils) {
    pupil.extension = pick(0, 2) == 0 ? pick(1, 2) : 0;
    pupil.add = pick(0, 2) == 0 ? pick(-8, 5) : 0;
    pupil.is_excused = pupil.add == 0 && pick(0, 7) == 0;
    const Form form = decision_on(pupil);
    if (form.empty()) continue;
    ASSERT_EQ(teacher.post("/teacher/decide/" + pupil.id, form).status, 303);
  }
  server->restart();
  EXPECT_EQ(totals(), model());

  roster = "ID,Group,Submitted\n";
  for (const Pupil& pupil : pupils) {
    const Attempt* work = counting(pupil);
    if (work != nullptr) twice.write("class/" + pupil.id + "/twice.py", work->source);
    roster += fmt::format("{},{},{}\n", pupil.id, pupil.group, work != nullptr ? work->time : "");
  }
  const Strings grade{"grade",         twice / "lab.yaml", "--submissions",
                      twice / "class", "--roster",         twice.write("class.csv", roster),
                      "--out",         twice / "out"};
  judge(grade);
  for (const Pupil& pupil : pupils) {
    Strings words{"decide", twice / "out", pupil.id};
    for (const auto& [option, value] : decision_on(pupil)) {
      words.push_back("--" + option + (option == "excuse" ? "" : "=" + value));
    }
    if (words.size() == 3) continue;
    ASSERT_TRUE(ends(judge(words), 0));
  }
  judge(grade);
  EXPECT_EQ(totals_in(read_file(twice / "out/grades.csv")), model());
}

INSTANTIATE_TEST_SUITE_P(Seed, History, testing::Range(1, 7));

}  // namespace
}  // namespace judge::test
