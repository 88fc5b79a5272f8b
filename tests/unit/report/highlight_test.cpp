#include "report/html/highlight.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "base/text.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

TEST(SourceHtml, ColoursByTheFilesLanguage) {
  const auto html = [](const char* name) {
    return report::source_html({name, "BEGIN # 'a' {b}"}).text;
  };
  EXPECT_THAT(html("a.PAS"), HasSubstr("<span class=k>BEGIN</span> # <span "
                                       "class=s>&#39;a&#39;</span> <span class=c>{b}</span>"));
  EXPECT_THAT(html("a.py"), HasSubstr(">BEGIN <span class=c># &#39;a&#39; {b}</span>"));
}

TEST(SourceHtml, MarksAFaultyLineEvenInsideAComment) {
  EXPECT_THAT(
      report::source_html(report::listings_of({{"a.c", "/* one\r\n<two> */ x\r\n"}})[0], "p", {2})
          .text,
      HasSubstr("\n</span><mark id=\"p-2\"><span class=c>&lt;two&gt; */</span> x\n</mark>"));
}

RC_GTEST_PROP(Highlight, LosesAndAddsNothing, ()) {
  const auto text =
      *rc::gen::container<std::string>(rc::gen::elementOf(std::string("if1 \n\n/*\"'#\\{<")));
  Strings lines;
  for (const auto& line : report::highlight(text, *rc::gen::element("a.c", "a.py", "a.pas", "a"))) {
    lines.emplace_back();
    for (const report::Piece& piece : line) lines.back() += piece.text;
    RC_ASSERT(!contains(lines.back(), "\n"));
  }
  RC_ASSERT(join(lines, "\n") == text);
}

}  // namespace
}  // namespace judge::test
