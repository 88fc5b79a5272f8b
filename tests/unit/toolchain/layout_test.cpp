#include "toolchain/layout.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "base/installation.hpp"

namespace judge {
namespace {

using namespace toolchain;

using testing::ElementsAre;

const LanguageTable& table() {
  static const auto bundled = LanguageTable::load({Installation::of_this_program().languages()});
  return bundled;
}

Layout layout_of(std::vector<SourceFile> files) {
  const Source source{"program", std::move(files)};
  return lay_out(source, table().of(source));
}

TEST(LanguageTable, MatchesAnEndingAsSpeltBeforeItsLowerCase) {
  EXPECT_EQ(table().of_file("a.C")->id, "cpp");
  EXPECT_EQ(table().of_file("a.c")->id, "c");
  EXPECT_EQ(table().of_file("A.PY")->id, "python3");
  EXPECT_EQ(table().of_file("a.docx"), nullptr);
}

TEST(LanguageTable, RefusesAProgramInTwoLanguages) {
  EXPECT_THROW(table().of({"mixed", {{"a.c"}, {"b.py"}}}), InputError);
}

TEST(Layout, GivesNoFileANameThatReadsAsAnOption) {
  EXPECT_THAT(layout_of({{"-o.cpp"}}).sources, ElementsAre("main.cpp"));
  EXPECT_THAT(layout_of({{"a b;c.CPP"}}).sources, ElementsAre("a_b_c.cpp"));
  EXPECT_THAT(layout_of({{"-o.c"}, {"@x.c"}, {"y.h"}}).sources, ElementsAre("./-o.c", "_@x.c"));
  EXPECT_THAT(layout_of({{"a/@x.c"}, {"a/_@x.c"}}).sources, ElementsAre("a/__@x.c", "a/_@x.c"));
}

TEST(Layout, StartsAPythonFolderAtItsMainFile) {
  EXPECT_EQ(layout_of({{"a.py"}, {"main.py"}}).entry, "main.py");
}

}  // namespace
}  // namespace judge
