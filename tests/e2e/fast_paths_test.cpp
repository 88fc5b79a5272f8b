// Speed never changes a verdict.

#include <set>

#include "e2e/judge.hpp"

namespace judge::test {
namespace {

/// A call's results without what differs between any two calls.
Json outcomes(const Strings& arguments, const Launch& launch = {}) {
  Json results = json_of(arguments, launch)["results"];
  for (Json& result : results) {
    result.erase("notes");
    for (Json& test : result["tests"]) {
      for (const char* key : {"cpu_ms", "wall_ms", "memory_kib", "repeated"}) test.erase(key);
    }
  }
  return results;
}

Launch with_cache(const fs::path& folder) {
  return {.environment = {"XDG_CACHE_HOME=" + folder.string()}};
}

bool holds_a_file(const fs::path& cache, const char* name) {
  const fs::recursive_directory_iterator files(cache);
  return std::any_of(begin(files), end(files),
                     [&](const auto& file) { return file.path().filename() == name; });
}

bool holds_a_precompiled_header(const fs::path& cache) {
  return holds_a_file(cache, "prelude.h.gch");
}

const char* const no_precompiling = "languages: {cpp: {precompile: []}}";

TEST(PrecompiledHeaders, ChangeNoVerdictAndNoMessage) {
  const Twice twice;
  const std::string print = "int main() { std::cout << 42; }\n";
  const std::pair<std::string, const char*> cases[] = {
      {"#include <iostream>\n" + print, "AC"},
      {"// twice\n#include <iostream>\n#include <iostream>\n" + print, "AC"},
      {"#include <iostream>\n#include <map>\nstd::map<int, int> m;\n" + print, "AC"},
      {"#include <iostream>\nstd::map<int, int> lacks_its_header;\n" + print, "CE"},
      {"#include <iostream>\nint map, queue, sort;\nusing namespace std;\n" + print, "AC"},
      {"#include <iostream>\n#include <cassert>\nint main() { assert(false); }", "RTE"},
      {"// \\\n#include <iostream>\n" + print, "CE"},
      {"#define _GLIBCXX_ASSERTIONS\n#include <iostream>\n"
       "int main() { std::string s; s.reserve(99); volatile char c = s[50]; std::cout << 42; }",
       "RTE"}};
  Strings command{"run", twice.package(), "--jobs", "1"};
  for (const auto& [source, verdict] : cases) {
    command.push_back(twice.write(std::to_string(command.size()) + "/a.cpp", source));
  }
  const Json fast = outcomes(command, with_cache(twice / "fast"));
  EXPECT_TRUE(holds_a_precompiled_header(twice / "fast"));
  for (std::size_t i = 0; i < std::size(cases); ++i) {
    EXPECT_TRUE(has_verdict(fast[i], cases[i].second)) << cases[i].first;
  }
  command.insert(command.end(), {"--languages", twice.write("plain.yaml", no_precompiling)});
  EXPECT_EQ(outcomes(command, with_cache(twice / "plain")), fast);
  EXPECT_FALSE(holds_a_precompiled_header(twice / "plain"));
}

TEST(PrecompiledHeaders, TheCommonOnesStandInForTheFullOneOnlyWhereThatMeansTheSame) {
  const Twice twice;
  const std::pair<std::string, const char*> cases[] = {
      {"int main() { vector<int> v{42}; cout << v[0]; }", "AC"},
      {"int main() { cout << 42 }", "CE"},
      {"int main() { cout << vector<int>(); }", "CE"},
      {"int norm = 42;\nint main() { cout << norm; }", "CE"},
      {"int main() { cout << real(42.0 + 0i); }", "AC"}};
  Strings command{"run", twice.package(), "--jobs", "1"};
  for (const auto& [source, verdict] : cases) {
    command.push_back(twice.write(std::to_string(command.size()) + "/a.cpp",
                                  "#include <bits/stdc++.h>\nusing namespace std;\n" + source));
  }
  const Json fast = outcomes(command, with_cache(twice / "fast"));
  EXPECT_TRUE(holds_a_file(twice / "fast", "stdc++.h"));
  // A second worker reads them as text while the first precompiles them.
  command[3] = "2";
  EXPECT_EQ(outcomes(command, with_cache(twice / "both")), fast);
  command.insert(command.end(), {"--languages", twice.write("plain.yaml", no_precompiling)});
  const Json plain = outcomes(command, with_cache(twice / "plain"));
  for (std::size_t i = 0; i < std::size(cases); ++i) {
    EXPECT_TRUE(has_verdict(fast[i], cases[i].second)) << cases[i].first;
    EXPECT_EQ(fast[i]["message"], plain[i]["message"]);
  }
  // Even a program that overruns an array must behave alike.
  const auto programs = [&](const char* cache) {
    std::set<std::string> all;
    for (const fs::path& file : fs::recursive_directory_iterator(twice / cache)) {
      if (file.filename() == "program" && fs::is_regular_file(file)) all.insert(read_file(file));
    }
    return all;
  };
  EXPECT_TRUE(programs("fast") == programs("plain"));
  EXPECT_TRUE(programs("both") == programs("plain"));
}

TEST(PrecompiledHeaders, AreMadeForWhatSeparateCallsKeepAskingFor) {
  const Twice twice;
  for (const char* name : {"a", "b", "c"}) {
    EXPECT_FALSE(fs::exists(twice / "cache") && holds_a_precompiled_header(twice / "cache"));
    const std::string source = "#include <vector>\n#include <cstdio>\nint " + std::string(name) +
                               ";\nint main() { puts(\"42\"); }";
    EXPECT_TRUE(has_verdict(twice.run("a.cpp", source, {}, with_cache(twice / "cache")), "AC"));
  }
  EXPECT_TRUE(holds_a_precompiled_header(twice / "cache"));
}

TEST(SharedClasses, ServeEveryJavaRun) {
  const char* const source =
      "class A { public static void main(String[] a) { System.out.println(java.lang.management."
      "ManagementFactory.getRuntimeMXBean().getInputArguments().toString().contains(\"run.jsa\") "
      "&& System.getProperty(\"java.vm.info\").contains(\"sharing\") ? 42 : 0); } }";
  EXPECT_TRUE(has_verdict(Twice().run("A.java", source), "AC"));
}

std::string in_java(const std::string& body) {
  return "class A { public static void main(String[] a) {\n" + body + "\n} }";
}

const char* const two_starts = R"(languages:
  sh:
    endings: [.sh]
    run: [env, '{shared}', sh, '{folder}/{entry}']
    shared: {commands: ['true'], run: [START=usual]}
    quick: {after: '{shared}', add: [START=quick]})";

TEST(QuickStart, ServesUntilItFailsAndNeverGivesTheFailure) {
  const Twice twice;
  for (const char* name : {"2", "3", "4"}) {
    twice.write(std::string("twice/data/secret/z") + name + ".in", std::string(name) + "\n");
    twice.write(std::string("twice/data/secret/z") + name + ".ans", "42\n");
  }
  // Each test is right under one start alone.
  const std::string row = twice.write("sh.yaml", two_starts);
  const Json result = twice.run(
      "a.sh",
      "read n; case $n$START in 21quick|2usual|3quick|4usual) echo 42;; *) echo $START;; esac",
      {"--languages", row, "--jobs", "1"});
  ASSERT_EQ(result["tests"].size(), 4);
  EXPECT_TRUE(has_verdict(result["tests"][0], "AC"));
  EXPECT_TRUE(has_verdict(result["tests"][1], "AC"));
  EXPECT_TRUE(has_verdict(result["tests"][2], "WA", "usual"));
  EXPECT_TRUE(has_verdict(result["tests"][3], "AC"));
}

TEST(QuickStart, NeverGivesACheckersPoints) {
  const Twice twice;
  twice.write("twice/problem.yaml", read_file(twice / "twice/problem.yaml") + "type: scoring\n");
  twice.write("twice/data/secret/test_group.yaml", "max_score: 100\nscore_aggregation: sum\n");
  twice.write("twice/output_validator/check.py",
              "import sys\nwith open(sys.argv[3] + '/score_multiplier.txt', 'w') as file:\n"
              "    file.write('0.75' if input() == 'usual' else '0.25')\nsys.exit(42)\n");
  const Json result =
      twice.run("a.sh", "echo $START", {"--languages", twice.write("sh.yaml", two_starts)});
  EXPECT_EQ(result["score"], 75) << result;
}

TEST(QuickStart, ServesJava) {
  // That is how a JVM without its later compiler describes itself.
  const std::string source = in_java(
      R"(System.out.println(System.getProperty("java.vm.info").contains("client") ? 42 : 0);)");
  EXPECT_TRUE(has_verdict(Twice().run("A.java", source), "AC"));
}

TEST(QuickStart, ServesPythonUnlessTheTableSaysNot) {
  const Twice twice;
  const char* const source = "import sys\nprint(42 * sys.flags.no_site)";
  // The default would let a busy machine decide this test.
  const std::string row = twice.write(
      "on.yaml", "languages: {python3: {quick: {after: -B, add: [-S], seconds: 9, unless: [x]}}}");
  const Strings options{"--languages", row, "--time-limit", "20"};
  EXPECT_TRUE(has_verdict(twice.run("a.py", source, options), "AC"));
  EXPECT_TRUE(has_verdict(twice.run("a.py", source + std::string(" # x"), options), "WA"));
}

TEST(QuickStart, IsOffWhereTheUserHasChangedHowProgramsStart) {
  const Twice twice;
  const std::string row =
      twice.write("own.yaml", "languages: {python3: {environment: [PYTHONPATH=/usr/share]}}");
  const char* const source = "import sys\nprint(42 * sys.flags.no_site)";
  EXPECT_TRUE(has_verdict(twice.run("a.py", source, {"--languages", row}), "WA"));
}

TEST(QuickStart, KeepsPythonsVerdictsAndMessages) {
  const std::pair<const char*, const char*> cases[] = {
      {"print(2 * int(input()))", "AC"},
      {"print(42)\nexit()\nprint(0)", "AC"},
      {"print(42)\nquit(3)", "RTE"},
      {"import pluggy\nprint(42)", "AC"},
      {"out = open(1, 'w')\ndef f(): pass\nout.write('42')", "AC"},
      {"kept = b'x' * (50 << 20)\nprint(42)", "AC"},
      {"kept = b'x' * (100 << 20)\nprint(42)", "MLE"},
      // These would pass without `site`.
      {"try: exit()\nexcept Exception: print(42)", "WA"},
      {"try: import pluggy\nexcept ImportError: print(42)", "WA"},
      {"import contextlib\nwith contextlib.suppress(NameError): exit()\nprint(42)", "WA"},
      {"def f():\n try: import pluggy; print(0)\n finally: return 42\nprint(f())", "WA"},
      {"import atexit\natexit.register(lambda: print(copyright))\nprint(42)", "WA"},
      {"import sys\nprint(0 if 'site' in sys.modules else 42)", "WA"},
      {"import importlib.util as u\nprint(0 if u.find_spec('pluggy') else 42)", "WA"}};
  const Twice twice;
  Strings command{"run", twice.package(), "--memory-limit", "64"};
  for (const auto& [source, verdict] : cases) {
    command.push_back(twice.write(std::to_string(command.size()) + "/a.py", source));
  }
  const Json quick = outcomes(command);
  for (std::size_t i = 0; i < std::size(cases); ++i) {
    EXPECT_TRUE(has_verdict(quick[i], cases[i].second)) << cases[i].first;
  }
  command.insert(command.end(),
                 {"--languages", twice.write("off.yaml", "languages: {python3: {quick: {}}}")});
  EXPECT_EQ(outcomes(command), quick);
}

TEST(QuickStart, KeepsJavasVerdictsNearTheMemoryLimit) {
  // Each keeps n bytes. G1 would need twice that for the rows, which are just over half a region.
  const char* const ways[] = {
      "byte[] kept = new byte[n];", "int[][] kept = new int[n / 524400][131100];",
      "Object[] kept = null; for (int i = 0; i < n / 24; ++i) kept = new Object[] {kept};",
      "byte[][] kept = new byte[n / 4096][];"
      "for (int i = 0; i < 3 * kept.length; ++i) kept[i % kept.length] = new byte[4080];"};
  const Twice twice;
  for (const int limit : {64, 256}) {
    Strings command{"run", twice.package(),  "--time-limit",
                    "20",  "--memory-limit", std::to_string(limit)};
    for (const char* way : ways) {
      for (const int percent : {80, 125}) {
        command.push_back(
            twice.write(std::to_string(command.size()) + "/A.java",
                        in_java("int n = " + std::to_string((limit << 20) / 100 * percent) + ";" +
                                way + "System.out.println(kept.length > 0 ? 42 : 0);")));
      }
    }
    const Json results = json_of(command)["results"];
    ASSERT_EQ(results.size(), 2 * std::size(ways));
    for (std::size_t i = 0; i < results.size(); ++i) {
      EXPECT_TRUE(has_verdict(results[i], i % 2 == 0 ? "AC" : "MLE")) << limit << ways[i / 2];
    }
  }
}

TEST(IdenticalSources, UnderTwoNamesAreJudgedOnceAndEachKeepsItsName) {
  const Twice twice;
  const char* const source = "#include <assert.h>\nint main() { int unused = \"\"; assert(0); }";
  const Json graded = json_of(
      {"run", twice.package(), twice.write("s01_x.c", source), twice.write("s02_y.c", source)},
      with_cache(twice / "cache"));
  for (const auto& [index, own, other] :
       {std::tuple(0, "s01_x.c", "s02"), std::tuple(1, "s02_y.c", "s01")}) {
    EXPECT_THAT(graded["results"][index]["compiler_output"].get<std::string>(), HasSubstr(own));
    EXPECT_THAT(graded["results"][index].dump(), Not(HasSubstr(other)));
    EXPECT_THAT(graded["results"][index].dump(), Not(HasSubstr("submitted.c")));
  }
  std::size_t built = 0;
  for (const fs::path& file : fs::recursive_directory_iterator(twice / "cache")) {
    built += file.extension() == ".c" && read_file(file) == source ? 1 : 0;
  }
  EXPECT_EQ(built, 1);
}

class FastPaths : public testing::TestWithParam<const char*> {};

TEST_P(FastPaths, AgreeWithThePlainOnesOnTheExampleSubmissions) {
  const Scratch scratch;
  const fs::path package = bundled(GetParam());
  const fs::path plain_package = scratch / GetParam();
  fs::copy(package, plain_package, fs::copy_options::recursive);
  std::string settings = read_file(package / "judge.yaml");
  write_file(plain_package / "judge.yaml",
             replace_all(settings, "checker:\n  modes: [batch]\n", ""));

  Strings sources;
  for (const fs::path& folder : list_folder(package / "submissions")) {
    // Waiting for time-outs compares nothing, and VerifyBundled holds those to their verdicts.
    if (!fs::is_directory(folder) || folder.filename() == "time_limit_exceeded") continue;
    for (const fs::path& source : list_folder(folder)) sources.push_back(source);
  }
  const auto command = [&](Strings start, int copies) {
    while (copies-- > 0) start.insert(start.end(), sources.begin(), sources.end());
    return start;
  };
  // Six copies of each make every prelude pay, and are each judged once.
  const Json fast = outcomes(command({"run", package}, 6), with_cache(scratch / "fast"));
  const Json plain = outcomes(
      command({"run", plain_package, "--languages", scratch.write("plain.yaml", no_precompiling)},
              1),
      with_cache(scratch / "plain"));
  EXPECT_TRUE(holds_a_precompiled_header(scratch / "fast"));
  ASSERT_EQ(fast.size(), 6 * plain.size());
  for (std::size_t i = 0; i < fast.size(); ++i) EXPECT_EQ(fast[i], plain[i % plain.size()]);
}

INSTANTIATE_TEST_SUITE_P(Each, FastPaths, testing::Values("pots", "maze", "puzzle"),
                         [](const auto& each) { return each.param; });

/// A checker that accepts everything in the ordinary way, and does `in_batch` under `--batch`.
Json judged_with(const std::string& in_batch) {
  const Twice twice;
  twice.write("twice/judge.yaml", "version: 1\nchecker: {modes: [batch]}\n");
  twice.write("twice/output_validator/check.py",
              "import sys\nif sys.argv[1] != '--batch': sys.exit(42)\n" + in_batch);
  return twice.run("a.c", twice_in_c);
}

TEST(BatchProcess, IsUsedWhenDeclared) {
  EXPECT_TRUE(
      has_verdict(judged_with("print('0 batch 1', flush=True); input()\n"
                              "print('2 wrong\\nno', end='', flush=True); sys.stdin.read()"),
                  "WA", "no"));
}

TEST(BatchProcess, LeavesTheVerdictToTheOrdinaryCallWhenItFails) {
  EXPECT_TRUE(has_verdict(judged_with("sys.exit(43)"), "AC"));
  EXPECT_TRUE(has_verdict(judged_with("print('0 batch 1', flush=True); input()"), "AC"));
  EXPECT_TRUE(
      has_verdict(judged_with("print('0 batch 1', flush=True); input(); print('?')"), "AC"));
}

TEST(BatchProcess, ThatDisagreesWithTheOrdinaryCallIsAFindingOfVerify) {
  const Twice twice;
  twice.write("twice/judge.yaml", "version: 1\nchecker: {modes: [batch]}\n");
  twice.write(
      "twice/output_validator/check.c",
      "#include <unistd.h>\nint main(int n) { static char b[1 << 21]; if (n != 2) return 43;\n"
      "write(1, \"0 batch 1\\n\", 10); while (read(0, b, sizeof b) > 0) write(1, \"0 right\\n\", "
      "8); }");
  EXPECT_TRUE(ends(judge({"verify", twice.package()}), 1, "judges otherwise under --batch"));
}

}  // namespace
}  // namespace judge::test
