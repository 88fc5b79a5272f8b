#include "source/outline.hpp"

#include <gmock/gmock.h>

#include "source/keywords.hpp"

namespace judge::source {
namespace {

using testing::ElementsAre;

std::string spelt(std::span<const Token> tokens) {
  std::string text;
  for (const Token& token : tokens) text += token.text;
  return text;
}

/// "head|inside" for each.
Strings declared(std::string_view text) {
  const Tokens tokens = lex(text, syntax_of(".cpp"));
  Strings found;
  for (const Declaration& each : declarations_in(tokens)) {
    found.push_back(spelt(each.head()) + "|" + spelt(each.inside()));
  }
  return found;
}

TEST(Declarations, EndAtASemicolonOrWithTheirBody) {
  EXPECT_THAT(declared("public: A a; B b() { x; {y;} } struct C { D d; }; E e({1}, [] {z;});"),
              ElementsAre("Aa;|", "Bb()|x;{y;}", "structC|Dd;", "Ee({1},[]{z;});|"));
}

TEST(Declarations, SurviveBracketsThatAreNotClosed) {
  EXPECT_THAT(declared("A a() { f(; } B b() { x;"), ElementsAre("Aa()|f(;", "Bb()|x;"));
}

TEST(JavaSource, IsNotMisledByCommentsStringsOrClassLiterals) {
  const JavaSource java = scan_java(R"java(
    /* public class A { void main(String[] a) */ package a . b;
    class First { String s = "\" public class B {"; char c = '}'; Object o = First.class; }
    public final class Real<T> { String t = """
      } " """; static public void main(final String args[]) {} })java");
  EXPECT_EQ(java.public_type, "Real");
  EXPECT_THAT(java.main_classes, ElementsAre("a.b.Real"));
}

TEST(JavaSource, FindsMainInANestedClassAndPrefersThePublicOne) {
  EXPECT_THAT(
      scan_java("class A { public static class B { void main(String[] a) {} } }").main_classes,
      ElementsAre("A$B"));
  EXPECT_THAT(scan_java("class T { void main(String[] a) {} } class U { void main(int a) {} }"
                        "public class P { void main(String[] a) {} }")
                  .main_classes,
              ElementsAre("P", "T"));
}

TEST(JavaSource, IsNotMisledByAnnotationsOrAnonymousClasses) {
  const JavaSource java = scan_java(R"(@Uses({B.class}) public class A {
    Object o = new Object() { void main(String[] a) {} };
    enum E { X { }, Y; @Quiet({"a"}) public static void main(String... a) {} })");
  EXPECT_EQ(java.public_type, "A");
  EXPECT_THAT(java.main_classes, ElementsAre("A$E"));
}

TEST(Keywords, AreEachLanguagesOwnAndIgnoreCaseOnlyInPascal) {
  EXPECT_EQ(keywords_of(syntax_of(".py")).role_of("from"), Role::import);
  EXPECT_EQ(keywords_of(syntax_of(".c")).role_of("from"), Role::name);
  EXPECT_EQ(keywords_of(syntax_of(".java")).role_of("Double"), Role::name);
  EXPECT_EQ(keywords_of(syntax_of(".pas")).role_of("BEGIN"), Role::open);
}

}  // namespace
}  // namespace judge::source
