#include "exporting/tex.hpp"

#include <gmock/gmock.h>

namespace judge::exporting {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string tex_of(std::string_view markdown) {
  return replace_all(markdown_to_tex("T", markdown).text, "\\problemname{T}\n\n", "");
}

TEST(MarkdownToTex, DropsTheCommentsInWhichAuthorsKeepHints) {
  EXPECT_EQ(tex_of("a <!-- use\n\nDijkstra -->b"), "a b\n");
}

TEST(MarkdownToTex, NestsLists) {
  EXPECT_EQ(tex_of("1. a\n\n   - *b*\n2. c"), R"(\begin{enumerate}
\item{} a

\begin{itemize}
\item{} \emph{b}
\end{itemize}
\item{} c
\end{enumerate}
)");
}

TEST(MarkdownToTex, KeepsCodeFromEndingItsEnvironment) {
  EXPECT_EQ(tex_of("```\n \\end{flushleft}\n```"), R"(\begin{flushleft}
\mbox{\texttt{\ \textbackslash{}end\{flushleft\}}}\\
\end{flushleft}
)");
}

TEST(MarkdownToTex, WrapsOnlyTheWideColumnsOfATable) {
  const std::string wide(51, 'x');
  EXPECT_THAT(tex_of("| a | b |\n|---|---|\n| $n$ | " + wide + " |"),
              HasSubstr("{|l|p{0.5\\textwidth}|}\n\\hline\na & b \\\\ \\hline\n$n$ & " + wide));
}

TEST(MarkdownToTex, IncludesAnImageOnlyByAPlainPath) {
  EXPECT_EQ(tex_of("![a *map*](map_1.png)"),
            "\\includegraphics[width=0.6\\textwidth]{map_1.png}\n");
  const TexStatement odd = markdown_to_tex("T", "![a](b}.png)");
  EXPECT_THAT(odd.text, HasSubstr("[a](b\\}.png)"));
  EXPECT_THAT(odd.unconverted, ElementsAre("links"));
}

}  // namespace
}  // namespace judge::exporting
