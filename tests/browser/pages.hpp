#pragma once

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <memory>

#include "reader.hpp"
#include "report/html/pages.hpp"
#include "support/class_results.hpp"
#include "support/skip.hpp"

namespace judge::test {

/// The tests share one browser, as starting it is what takes time.
class Pages : public testing::Test {
 protected:
  static void TearDownTestSuite() {
    reader.reset();
    browser.reset();
  }

  void SetUp() override {
    if (!browser) {
      const fs::path program = find_browser();
      if (program.empty()) SKIP_OUTSIDE_CI("no Chromium on PATH");
      browser = std::make_unique<Browser>(program);
      reader = std::make_unique<Reader>(*browser);
    }
    browser->call("Page.setBypassCSP", {{"enabled", false}});
    reader->resize(1280, 900);
    reader->prefer("light");
  }

  void TearDown() override {
    if (browser) {
      EXPECT_THAT(browser->errors(), testing::IsEmpty());
    }
  }

  static void open(const ClassResults& book) {
    report::write_feedback(book, browser->folder() / "feedback", {.reveal_secret = true});
    report::write_index(book, browser->folder() / "index.html");
    browser->open(browser->folder() / "index.html");
  }
  static void open_feedback(const std::string& id) {
    browser->open(browser->folder() / "feedback" / report::feedback_name(id));
  }

  static void click(const std::string& selector) { reader->click(selector); }
  static std::string text(const std::string& selector) { return reader->text(selector); }
  static Strings texts(const std::string& selector) { return reader->texts(selector); }
  static Strings listed() { return texts("#scoreboard td:first-child > span > bdi"); }
  static Strings search(const std::string& query) {
    reader->type("#search", query);
    return listed();
  }
  /// Of the heat map, counted from 0.
  static std::string cell(int row, int test) {
    return fmt::format("#heat-map tbody tr:nth-child({}) td:nth-of-type({})", row + 1, test + 1);
  }

  ClassResults small_class() const {
    using enum Verdict;
    ClassResults book{.problems = {&problem},
                      .students = {{"11", "s1", {hand_in_with(problem, {ac, wa, tle, ac})}},
                                   {"12", "s2", {hand_in_with(problem, {ac, je, ac, ac})}},
                                   {"13", "s3-SWÁP", {hand_in_with(problem, {ac, ac, ac, ac})}},
                                   {"学 #4", "s10", {{.result = unjudged(problem, missing, "")}}}}};
    book.students[2].work[0].late = true;
    return book;
  }

  /// With every kind of thing that a page can show. s1 has advice on line 150, and s10 two sources.
  ClassResults rich_class() const {
    ClassResults book = small_class();
    HandIn& first = book.students[0].work[0];
    first.source.files[0].bytes = "#include <stdio.h>\n/* a\nnote */ int main() { puts(\"x\");" +
                                  std::string(147, '\n') + "  return a[100];\n}\n";
    const Picture wide{"image/svg+xml",
                       R"(<svg xmlns="http://www.w3.org/2000/svg" width="820" height="90"/>)"};
    first.result.explanation = {
        .advice =
            {{.text = "`a` is too short", .score_without = 100, .file = "main.c", .line = 150}},
        .counter_example = CounterExample{
            .input = "1 2", .output = "水😀 3\n4 5\n", .answer = "水😀 3\n4 6\n", .picture = wide}};
    first.result.tests[2].message = replace_all(std::string(30, '.'), ".", "too slow ");
    first.marked = {.raw = 20, .adjustments = {{"1 day late", -2}}, .points = 18, .max_points = 40};
    first.comment = "See me.";
    HandIn& open = book.students[3].work[0];
    open.result = unjudged(problem, Verdict::attention, "two sources");
    open.candidates = {{"a.c", {{"a.c", "int same;\nint old;\n"}}},
                       {"b.c", {{"b.c", "int same;\nint new;\n"}}}};
    open.commands = {"judge decide out s10 twice --use a.c"};
    open.for_student = "You handed in a.c and b.c.";
    book.decisions = {{"11", "s1", "twice", "use gone.c", "the file is gone"}};
    return book;
  }

  static inline std::unique_ptr<Browser> browser;
  static inline std::unique_ptr<Reader> reader;
  Problem problem = four_test_problem();
};

}  // namespace judge::test
