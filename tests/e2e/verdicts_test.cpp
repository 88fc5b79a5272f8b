// A source file and the verdict that it must get.

#include "e2e/judge.hpp"

namespace judge::test {
namespace {

struct Case {
  const char* name;
  const char* file;
  const char* source;
  const char* verdict;
  const char* message;
};

const Case cases[] = {
    {"WrongNumber", "a.py", "print(41)", "WA", "printed '41', expected '42'"},
    {"OutputThatIsNotUtf8", "a.py", R"(import os; os.write(1, b"\xff\xe4\xb8"))", "WA", "\\xff"},
    {"ExitStatus", "a.c", "int puts(const char*); int main() { puts(\"42\"); return 1; }", "RTE",
     "exit status 1"},
    {"NullPointer", "a.c", "int main() { *(volatile int*)0 = 1; }", "RTE",
     "invalid memory access (SIGSEGV)"},
    {"FailedAssert", "a.c", "#include <assert.h>\nint main(int n) { assert(n == 5); }", "RTE",
     "aborted (SIGABRT)"},
    {"BusyLoop", "a.c", "int main() { for (volatile int i;;) i++; }", "TLE", "1 s of CPU time"},
    {"Sleep", "a.c", "#include <unistd.h>\nint main() { sleep(100); }", "TLE",
     "waited 3 s without using the CPU"},
    {"HeapOverTheLimit", "a.c",
     "volatile char a[100 << 20]; int main() { for (int i = 0; i < sizeof a; i += 4096) a[i] = 1; "
     "}",
     "MLE", "more than 64 MiB"},
    {"CrashAfterPassingTheMemoryLimit", "a.c",
     "volatile char a[65 << 20];\n"
     "int main() { for (int i = 0; i < sizeof a; i += 4096) a[i] = 1; __builtin_trap(); }",
     "MLE", "more than 64 MiB"},
    {"UntouchedArrayOverTheLimit", "a.c",
     "int puts(const char*); volatile char a[900 << 20]; int main() { puts(\"42\"); return a[5]; }",
     "AC", ""},
    {"ArrayLargerThanAnyMachine", "a.pas",
     "var a: array[1..1000000, 1..1000000] of longint; begin readln(a[1, 1]) end.", "CE",
     "global arrays take more than 2 GiB"},
    {"EndlessRecursion", "a.c",
     "int f(int n) { volatile int pad[8] = {n}; return f(n + 1) + pad[0]; }\n"
     "int main() { return f(0); }",
     "MLE", "recursion"},
    {"UncaughtBadAlloc", "a.cpp", "char* volatile p; int main() { p = new char[1L << 50]; }", "MLE",
     "an allocation failed"},
    {"PythonMemoryError", "a.py", "x = bytearray(1 << 50)", "MLE", "an allocation failed"},
    {"PythonException", "a.py", "1 / 0", "RTE", "exit status 1"},
    {"PythonSyntaxError", "a.py", "print(", "CE", "SyntaxError"},
    {"PythonFileNamedLikeAModule", "queue.py", "import queue; queue.Queue(); print(42)", "AC", ""},
    {"JavaOutOfMemoryInAThread", "A.java",
     "class A { public static void main(String[] a) {"
     " new Thread(() -> System.out.println(new long[50000000].length)).start(); } }",
     "MLE", "an allocation failed"},
    {"JavaArrayOfMostOfTheLimit", "A.java",
     "class A { public static void main(String[] a) {"
     " byte[] b = new byte[56 << 20]; System.out.println(b[7] + 42); } }",
     "AC", ""},
    {"JavaInAPackageUnderAnotherName", "Pots-1.java",
     "\xEF\xBB\xBFpackage week.three; // public class Decoy\n"
     "public class Pots { public static void main(String... a) { System.out.println(42); } }",
     "AC", ""},
    {"JavaWithoutMain", "A.java", "public class A {}", "CE", "no class has a method"},
    {"JavaPrintLoop", "A.java",
     "class A { public static void main(String[] a) {"
     " for (String s = \"x\".repeat(99999);;) System.out.print(s); } }",
     "OLE", "8 MiB"},
    {"PrintLoop", "a.c", "int puts(const char*); int main() { for (;;) puts(\"42 42 42 42\"); }",
     "OLE", "wrote more than 8 MiB"},
    {"PrintLoopOnStandardError", "a.py", "import os\nwhile True: os.write(2, b'x' * 9999)", "OLE",
     "8 MiB"},
    {"PrintLoopInAFile", "a.py", "f = open('log', 'w')\nwhile True: f.write('x' * 9999)", "OLE",
     "8 MiB"},
    {"CompileError", "a.cpp", "int main() { return x; }", "CE", "a.cpp:1:21: error"},
    {"MissingMain", "a.cpp", "int mian() { return 0; }", "CE", "undefined reference to "},
    {"OnlineJudgeIsDefinedInPascal", "a.pas",
     "begin {$ifdef ONLINE_JUDGE} writeln(42) {$endif} end.", "AC", ""},
    {"PascalCompileError", "a.pas", "begin oops end.", "CE", "Identifier not found"},
    {"PascalSyntaxError", "a.pas", "var n: longint begin end.", "CE", "a.pas(1,16) Fatal: Syntax"},
    {"PascalCutShort", "a.pas", "begin { end.", "CE", "end of file"},
    {"NameThatTheLibraryDefines", "a.c", "int _start; int main() {}", "CE", "multiple definition"},
    {"GbkCommentsAndCrlf", "A.CPP",
     "// \xD6\xD0\xCE\xC4\r\n#include <cstdio>\r\nint main() { std::puts(\"42\"); }\r\n", "AC", ""},
};

std::ostream& operator<<(std::ostream& stream, const Case& each) { return stream << each.name; }

class Verdicts : public testing::TestWithParam<Case> {};

TEST_P(Verdicts, AreRightAndExplained) {
  const Case& given = GetParam();
  EXPECT_TRUE(has_verdict(Twice().run(given.file, given.source), given.verdict, given.message));
}

INSTANTIATE_TEST_SUITE_P(Each, Verdicts, testing::ValuesIn(cases),
                         [](const auto& each) { return each.param.name; });

TEST(FailedAllocation, OnASecretTestNamesTheLimitWithoutTheAllowance) {
  const Twice twice;
  twice.write("class/s01/twice.py", "bytearray(1 << 50)");
  ASSERT_TRUE(ends(
      judge({"grade", twice.package(), "--submissions", twice / "class", "--out", twice / "out"}),
      0));
  EXPECT_THAT(read_file(twice / "out/feedback/s01.html"),
              HasSubstr("an allocation failed: the limit is 64 MiB"));
}

TEST(FairTime, ARunThatEndsNearTheLimitIsRepeatedAloneAndSaysSo) {
  const Json result = Twice().run("a.c",
                                  "#include <stdio.h>\n#include <time.h>\n"
                                  "int main() { while (clock() < CLOCKS_PER_SEC * 1.03) for "
                                  "(volatile int i = 0; i < 9999;) ++i;"
                                  " puts(\"42\"); }");
  EXPECT_TRUE(has_verdict(result, "TLE"));
  EXPECT_THAT(result["tests"][0]["repeated"], HasSubstr("near the limit"));
  EXPECT_THAT(result["notes"][0], HasSubstr("repeated alone"));
}

}  // namespace
}  // namespace judge::test
