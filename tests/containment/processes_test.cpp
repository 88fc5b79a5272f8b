// What a run inherits, what it can do to other processes, and what it leaves behind.

#include <fcntl.h>
#include <sys/shm.h>

#include <csignal>
#include <fstream>
#include <random>

#include "containment/walls.hpp"
#include "sandbox/conversation.hpp"
#include "support/skip.hpp"

namespace judge::test {
namespace {

using namespace sandbox;

using testing::HasSubstr;

std::string proc_file(pid_t pid, const std::string& name) {
  std::string text;
  std::getline(std::ifstream("/proc/" + std::to_string(pid) + "/" + name), text, '\0');
  return text;
}

TEST_P(Contained, InheritsOnlyThreeDescriptors) {
  const Descriptor leaked(fcntl(Blob().reopen().get(), F_DUPFD, 77));
  EXPECT_EQ(inside().run({"descriptors"}).output.read(), "0 1 2 ");
  EXPECT_THAT(run_process({built("probe"), "descriptors"}).out, HasSubstr(" 77 "));
}

TEST_P(Contained, GetsAFixedEnvironment) {
  setenv("TEACHERS_TOKEN", "secret", 1);
  const std::string box = inside().box().path();
  EXPECT_THAT(split_words(inside().run({"environment"}).output.read()),
              testing::UnorderedElementsAre("PATH=/usr/local/bin:/usr/bin:/bin", "LANG=C.UTF-8",
                                            "HOME=" + box, "TMPDIR=" + box));
  EXPECT_THAT(run_process({built("probe"), "environment"}).out, HasSubstr("TEACHERS_TOKEN"));
  unsetenv("TEACHERS_TOKEN");
}

TEST_P(Contained, InheritsNoBlockedOrIgnoredSignal) {
  sigset_t blocked;
  sigemptyset(&blocked);
  sigaddset(&blocked, SIGUSR1);
  sigprocmask(SIG_BLOCK, &blocked, nullptr);
  signal(SIGUSR2, SIG_IGN);
  EXPECT_TRUE(worked(inside().run({"default-signals"})));
  signal(SIGUSR2, SIG_DFL);
  sigprocmask(SIG_UNBLOCK, &blocked, nullptr);
}

TEST_P(Contained, HasNoTerminal) {
  const Descriptor terminal(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  ASSERT_EQ(unlockpt(terminal.get()), 0);
  const std::string device = ptsname(terminal.get());
  fs::permissions(device, fs::perms(0666));
  EXPECT_TRUE(only_outside({"write", device}));

  const std::string name = unique_name();
  inside().begin({"linger", name});
  EXPECT_NE(getsid(await_process(name)), getsid(0));
}

TEST_P(Contained, GetsItsArgumentsAsTheyAre) {
  EXPECT_EQ(inside().run({"echo", "a b", "", "$HOME", "; exit 3", "*", "'\n"}).output.read(),
            "[a b][][$HOME][; exit 3][*]['\n]");
}

TEST_P(Contained, CannotTouchAParallelRun) {
  for (const bool contained : {true, false}) {
    Cell other(contained ? GetParam() : Walls{Isolation::none}, {});
    const std::string name = unique_name();
    other.begin({"linger", name});
    const std::string victim = std::to_string(await_process(name));
    for (const char* act : {"kill", "tgkill", "tkill", "sigqueue", "pidfd", "aim-sigio", "trace",
                            "open-memory", "relimit", "renice", "pin"}) {
      EXPECT_TRUE(contained ? refused(inside().run({act, victim}))
                            : worked(outside().run({act, victim})))
          << act;
    }
  }
}

TEST_P(Contained, CannotTraceOrRelimitItsLauncher) {
  for (const char* act : {"relimit", "renice", "pin", "pidfd", "aim-sigio"}) {
    EXPECT_TRUE(only_outside({act, "parent"}));
  }
  // Yama refuses these to an uncontained child too. The test above has their control.
  EXPECT_TRUE(refused(inside().run({"trace", "parent"})));
  EXPECT_TRUE(refused(inside().run({"open-memory", "parent"})));
}

TEST_P(Contained, CannotKillItsLauncher) {
  inside().run({"kill-parent"});
  EXPECT_TRUE(worked(inside().run({"echo"})));

  EXPECT_THROW(outside().run({"kill-parent"}), JudgeError);
  fs::remove_all(fs::path(outside().box().path()).parent_path());
}

TEST_P(Contained, DiesOfItsOwnAbort) { EXPECT_EQ(inside().run({"abort"}).result.signal, SIGABRT); }

TEST_P(Contained, StartsAProcessOnlyAsATool) {
  EXPECT_TRUE(is_tool() ? worked(inside().run({"fork"})) : only_outside({"fork"}));
}

TEST_P(Contained, SignalsItsChildOnlyWhereTheKernelConfinesSignals) {
  const bool confined = has_namespaces() || std::min(GetParam().landlock, landlock_abi()) >= 6;
  EXPECT_TRUE(is_tool() && confined ? worked(inside().run({"kill-child"}))
                                    : only_outside({"kill-child"}));
}

TEST_P(Contained, NeitherFindsNorLeavesSharedMemory) {
  const auto key = static_cast<key_t>(std::random_device()() >> 2 | 1);
  EXPECT_TRUE(only_outside({"make-segment", std::to_string(key)}));
  if (HasFailure()) return;  // The key may be another program's.
  EXPECT_TRUE(only_outside({"find-segment", std::to_string(key)}));
  shmctl(shmget(key, 1, 0), IPC_RMID, nullptr);
}

TEST_P(Contained, LeavesNoChildWhenItEnds) {
  if (!is_tool()) {
    EXPECT_TRUE(refused(inside().run({"leave-child", unique_name()})));
    return;
  }
  for (Cell* cell : {&inside(), &outside()}) {
    const std::string name = unique_name();
    Pipe input = make_pipe();
    cell->begin({"leave-child", name}, ample, input.read_end.get());
    await_process(name);
    input.write_end = Descriptor();
    EXPECT_TRUE(cell->wait().exited_with(0));
    EXPECT_EQ(processes_named(name), 0);
  }
}

TEST_P(Contained, LeavesNoProcessAfterATimeOut) {
  const std::string name = unique_name();
  const Pipe input = make_pipe();
  RunLimits brief = ample;
  brief.wall = Seconds(0.05);
  inside().begin({is_tool() ? "leave-child" : "linger", name}, brief, input.read_end.get());
  EXPECT_EQ(inside().wait().breach, Breach::wall);
  EXPECT_EQ(processes_named(name), 0);
}

TEST_P(Contained, LeavesNothingWhenItsSandboxIsDestroyed) {
  const std::string name = unique_name();
  const Pipe input = make_pipe();
  std::optional<Cell> cell(std::in_place, GetParam(), Strings{});
  const fs::path folder = fs::path(cell->box().path()).parent_path();
  cell->begin({is_tool() ? "leave-child" : "linger", name}, ample, input.read_end.get());
  await_process(name);
  cell.reset();
  EXPECT_EQ(processes_named(name), 0);
  EXPECT_TRUE(has_namespaces() || !fs::exists(folder));
}

TEST_P(Contained, ConversesThroughStreamsThatItOpensByName) {
  Cell other(GetParam(), {});
  const Conversation talk = converse({other, other.command({"write", "/dev/stdout"})},
                                     {inside(), inside().command({"read", "/dev/stdin"})},
                                     [](const RunResult&) { return false; });
  EXPECT_TRUE(worked(talk.host));
  EXPECT_TRUE(worked(talk.guest));
}

TEST_P(Contained, HoldsNeitherRootNorACapability) {
  EXPECT_TRUE(geteuid() == 0 ? only_outside({"privileged"})
                             : refused(inside().run({"privileged"})));
  const std::string name = unique_name();
  inside().begin({"linger", name});
  const std::string status = proc_file(await_process(name), "status");
  for (const std::string set : {"CapInh", "CapPrm", "CapEff", "CapAmb"}) {
    EXPECT_THAT(status, HasSubstr(set + ":\t0000000000000000"));
  }
  EXPECT_THAT(status, HasSubstr("NoNewPrivs:\t1"));
  EXPECT_THAT(status, testing::Not(testing::ContainsRegex("(Uid|Gid|Groups):\t0\\s")));
}

TEST_P(Contained, CannotMakeANamespace) {
  if (!worked(outside().run({"unshare"}))) SKIP_OUTSIDE_CI("this host refuses them to everyone");
  EXPECT_TRUE(only_outside({"unshare"}));
  EXPECT_TRUE(only_outside({"clone-namespace"}));
}

TEST_P(Contained, CannotUseIoUring) {
  if (!worked(outside().run({"io-uring"}))) SKIP_OUTSIDE_CI("this host offers no io_uring");
  EXPECT_TRUE(refused(inside().run({"io-uring"})));
}

#ifdef __x86_64__
TEST_P(Contained, DiesOfACallOfAnotherArchitecture) {
  if (!worked(outside().run({"i386"}))) SKIP_OUTSIDE_CI("this host offers no i386 calls");
  EXPECT_EQ(inside().run({"i386"}).result.signal, SIGSYS);
}
#endif

TEST_P(Contained, DoesNotRunWhenItsFilterCannotBeInstalled) {
  for (const char* filter : {"", "not BPF!"}) {
    Config config = config_for(GetParam(), {});
    (is_tool() ? config.tool_filter : config.submission_filter) = filter;
    const auto run = [&] {
      Sandbox sandbox(config);
      sandbox.shelf().copy_in("probe", built("probe"));
      sandbox.capture({{sandbox.shelf().path_of("probe"), "echo"}, {}, GetParam().profile, ample});
    };
    EXPECT_THAT(run, testing::ThrowsMessage<JudgeError>(HasSubstr("seccomp"))) << filter;
  }
}

TEST_P(Contained, IsAJudgeErrorWhenItsProgramIsMissing) {
  Command command = inside().command({"echo"});
  command.arguments[0] += "-missing";
  EXPECT_THROW(inside().capture(command), JudgeError);
  EXPECT_TRUE(worked(inside().run({"echo"})));
}

}  // namespace
}  // namespace judge::test
