// What only the real binary shows: compilers, a package's own programs, and the harness's end.

#include "containment/product.hpp"

#include <fmt/core.h>

#include <csignal>
#include <fstream>

#include "base/installation.hpp"

namespace judge::test {
namespace {

using namespace sandbox;

/// Each of these prints 42 only if it gets at the file.
std::string including(const std::string& path) {
  return "#include <stdio.h>\nint main() { printf(\"%d\\n\",\n#include \"" + path + "\"\n); }\n";
}

std::string embedding(const std::string& path) {
  return R"(asm(".data\n.incbin \")" + path + R"(\"\n.text");)" + "\n" + std::string(twice_in_c);
}

std::string opening(const std::string& path) {
  return "#include <stdio.h>\nint main() { puts(fopen(\"" + path +
         "\", \"r\") ? \"42\" : \"0\"); }\n";
}

bool is_alive(pid_t pid) {
  std::string stat;
  std::getline(std::ifstream(fmt::format("/proc/{}/stat", pid)), stat);
  return !stat.empty() && !contains(stat, ") Z ");
}

void limit_compiler(const Classroom& room, const std::string& limit) {
  room.write("twice/problem.yaml", read_file(room / "twice/problem.yaml") + "  " + limit + "\n");
}

Strings making_readable(const Classroom& room, const fs::path& folder) {
  return {"--languages",
          room.write("languages.yaml",
                     fmt::format("version: 1\nlanguages:\n  c:\n    readable: ['{}']\n",
                                 folder.string()))};
}

TEST_P(Product, ASubmissionCannotIncludeEmbedOrOpenAnAnswer) {
  const std::string answer = room / "twice/data/secret/1.ans";
  for (const auto& [source, verdict] :
       {std::pair(including(answer), "CE"), {embedding(answer), "CE"}, {opening(answer), "WA"}}) {
    // The control comes first: its build must not be served to the contained call.
    EXPECT_TRUE(has_verdict(outside("a.c", source), "AC"));
    EXPECT_TRUE(has_verdict(inside("a.c", source), verdict));
  }
}

TEST_P(Product, ACompilersMessagesQuoteNoFileOfTheUser) {
  const std::string source = including(room.write("diary.txt", "well_kept_secret\n"));
  EXPECT_THAT(inside("a.c", source).dump(), Not(HasSubstr("well_kept_secret")));
  EXPECT_THAT(outside("a.c", source).dump(), HasSubstr("well_kept_secret"));
}

TEST_P(Product, ASubmissionCannotEmbedTheReference) {
  const fs::path rules = Installation::of_this_program().reference() / "pots/rules.hpp";
  EXPECT_TRUE(has_verdict(inside("a.c", embedding(rules)), "CE"));
  EXPECT_TRUE(has_verdict(outside("a.c", embedding(rules)), "AC"));
}

TEST_P(Product, TheReferenceLeavesTheCompilersShelfOnceTheCheckerIsBuilt) {
  const std::string shelved = "../shelf/include0/pots/rules.hpp";
  room.write(
      "twice/output_validator/check.c",
      fmt::format("#if __has_include(\"{}\")\nint main() {{ return 42; }}\n#endif\n", shelved));
  EXPECT_TRUE(has_verdict(inside("a.c", twice_in_c, {"--jobs", "1"}), "AC"));
  fs::remove_all(room / "cache");
  EXPECT_TRUE(has_verdict(inside("a.c", embedding(shelved), {"--jobs", "1"}), "CE"));
}

TEST_P(Product, APackageAndASourceStayHiddenInAReadableFolder) {
  const Strings options = making_readable(room, room.path());
  const std::string header = room.write("lib/number.h", "42\n");
  EXPECT_TRUE(has_verdict(inside("a.c", including(header), options), "AC"));

  const std::string answer = room / "twice/data/secret/1.ans";
  EXPECT_TRUE(has_verdict(inside("a.c", including(answer), options), "CE"));
  EXPECT_TRUE(has_verdict(inside("a.c", opening(answer), options), "WA"));
  EXPECT_TRUE(has_verdict(inside("a.c", opening(room / "a.c"), options), "WA"));
}

TEST_P(Product, TheBundledAnswersAndReferenceStayHiddenInAReadableFolder) {
  const Installation original = Installation::of_this_program();
  const Installation copy{room / "usr"};
  for (const char* part : {"bin/judge", "libexec/judge/judge-launcher",
                           "share/judge/languages.yaml", "share/judge/reference/pots/rules.hpp",
                           "share/judge/problems/pots/data/sample/01-classic.ans"}) {
    fs::create_directories((copy.prefix / part).parent_path());
    fs::copy_file(original.prefix / part, copy.prefix / part);
  }
  Strings command = making_readable(room, copy.prefix);
  command.insert(command.begin(), {copy.prefix / "bin/judge", "run", room.package(), "--json",
                                   "--isolation", level(), "--time-limit", "30"});
  command.insert(command.end(),
                 {room.write("a.c", embedding(copy.languages())),
                  room.write("b.c", embedding(copy.reference() / "pots/rules.hpp")),
                  room.write("c.c", opening(copy.problems() / "pots/data/sample/01-classic.ans"))});
  const Json results = Json::parse(run_process(command, room.launch()).out).at("results");
  EXPECT_TRUE(has_verdict(results.at(0), "AC"));
  EXPECT_TRUE(has_verdict(results.at(1), "CE"));
  EXPECT_TRUE(has_verdict(results.at(2), "WA"));
}

TEST_P(Product, IncludingAnEndlessDeviceIsACompileError) {
  limit_compiler(room, "compilation_memory: 128");
  EXPECT_TRUE(has_verdict(inside("a.c", including("/dev/zero")), "CE", "/dev/zero"));
  EXPECT_TRUE(has_verdict(inside("a.c", including("/dev/urandom")), "CE", "128 MiB of memory"));
  EXPECT_TRUE(has_verdict(inside("a.c", twice_in_c), "AC"));
}

TEST_P(Product, AHugeInitialisedArrayIsACompileError) {
  const auto with_array = [](const std::string& size) {
    return "char table[" + size + "] = {1};\n" + std::string(twice_in_c);
  };
  EXPECT_TRUE(has_verdict(inside("a.c", with_array("1 << 30")), "CE"));
  EXPECT_TRUE(has_verdict(inside("a.c", with_array("1 << 20")), "AC"));
}

TEST_P(Product, APackagesCheckerReachesNothingOutside) {
  const std::string diary = room.write("diary.txt", "secret");
  const std::string gift = room / "tmp/gift";
  room.write("twice/output_validator/check.c",
             fmt::format("#include <stdio.h>\nint main() {{ fopen(\"{}\", \"w\");\n"
                         "return fopen(\"{}\", \"r\") ? 42 : 43; }}\n",
                         gift, diary));
  EXPECT_TRUE(has_verdict(inside("a.c", twice_in_c), "WA"));
  EXPECT_FALSE(fs::exists(gift));
  EXPECT_TRUE(has_verdict(outside("a.c", twice_in_c), "AC"));
  EXPECT_TRUE(fs::exists(gift));
}

TEST_P(Product, ACheckersMessageIsNeverReadThroughALink) {
  room.write("twice/output_validator/check.c",
             fmt::format("#include <unistd.h>\nint main() {{\n"
                         "return symlink(\"{}\", \"feedback/judgemessage.txt\") ? 1 : 43; }}\n",
                         room.write("diary.txt", "secret").string()));
  EXPECT_TRUE(has_verdict(inside("a.c", twice_in_c), "WA", "the checker rejected the output"));
}

TEST_P(Product, NothingSurvivesTheEndOfTheHarness) {
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    const std::string name = unique_name();
    const std::string source =
        room.write("a.c",
                   "#include <sys/prctl.h>\n#include <unistd.h>\nint main() { "
                   "prctl(PR_SET_NAME, \"" +
                       name + "\"); sleep(300); }\n");
    Process harness({judge_path(), "run", room.package(), source, "--isolation", level(),
                     "--time-limit", "300"},
                    room.launch());
    const pid_t launcher = getsid(await_process(name));
    EXPECT_EQ(fs::is_empty(room / "tmp"), GetParam().level == Isolation::namespaces);
    harness.signal(signal);
    EXPECT_EQ(harness.wait().status, 128 + signal);

    const auto all_gone = [&] {
      return processes_named(name) == 0 && fs::is_empty(room / "tmp") && !is_alive(launcher);
    };
    // A harness that is killed cannot wait for its launchers to clear up.
    EXPECT_TRUE(signal == SIGKILL ? eventually(all_gone) : all_gone()) << signal;
  }
}

TEST_P(Product, NoNameIsTakenForAnOptionOrAShellCommand) {
  for (const char* name : {"-o.c", "@a.c", "a b;touch gift;$(touch gift)'.c"}) {
    EXPECT_TRUE(has_verdict(inside(name, twice_in_c), "AC")) << name;
  }
  // Taken for an option, the first would remove main.
  for (const char* name : {"-Dmain=other.c", "@main.c", "`exit 1`; .c"}) {
    room.write(fs::path("several") / name, "static int unused;\n");
  }
  room.write("several/main.c", twice_in_c);
  EXPECT_TRUE(has_verdict(result_of({"run", room.package(), room / "several", "--language", "c",
                                     "--isolation", level(), "--time-limit", "30"},
                                    room.launch()),
                          "AC"));
  EXPECT_FALSE(fs::exists(room / "gift"));
}

}  // namespace
}  // namespace judge::test
