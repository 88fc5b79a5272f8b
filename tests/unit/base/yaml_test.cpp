#include "base/yaml.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace judge {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class StrictYaml : public testing::Test {
 protected:
  Yaml parse(std::string_view text) { return Yaml::parse(text, "f", diagnostics_); }
  /// Those since the last call.
  Strings mistakes() {
    Strings lines;
    for (const Diagnostic& mistake : diagnostics_.all()) lines.push_back(to_string(mistake));
    diagnostics_ = {};
    return lines;
  }

 private:
  Diagnostics diagnostics_;
};

TEST_F(StrictYaml, ReadsTheSameWithBomAndCrlf) {
  const Yaml file = parse("\xEF\xBB\xBFn: 010\r\ntext: |\r\n  x\r\n  y\r\nlist: [a]\r\n");
  EXPECT_EQ(file["n"].integer(0, 99), 10);
  EXPECT_EQ(file["text"].text(), "x\ny\n");
  EXPECT_EQ(file["list"].place().line, 5);
  EXPECT_THAT(mistakes(), ElementsAre());
}

TEST_F(StrictYaml, ReportsEveryMistakeWithItsLine) {
  const Yaml file = parse("size: 1.5\nsize: 2\nflag: maybe\nnmae: [a]");
  file.allow_keys({"size", "flag", "name"});
  file["size"].integer(1, 9);
  file["flag"].boolean();
  file.required("name");
  EXPECT_THAT(mistakes(), ElementsAre("f:2: the key 'size' is repeated",
                                      "f:4: unknown key 'nmae'; did you mean 'name'?",
                                      "f:1: 'size' must be a whole number from 1 to 9, not '1.5'",
                                      "f:3: 'flag' must be true or false, not 'maybe'",
                                      "f: 'name' is required"));
}

TEST_F(StrictYaml, LetsAMapOverrideWhatItMerges) {
  const Yaml file = parse("a: &a {x: 1, y: 2}\nb: {<<: *a, x: 3}");
  EXPECT_EQ(file["b"]["x"].text(), "3");
  EXPECT_EQ(file["b"]["y"].text(), "2");
}

TEST_F(StrictYaml, RefusesCyclesAndVastAliases) {
  EXPECT_FALSE(parse("&a [*a]"));
  EXPECT_THAT(mistakes(), ElementsAre(HasSubstr("nested past")));
  std::string text = "k0: &k0 [x]\n";
  for (int i = 1; i < 30; ++i) text += fmt::format("k{0}: &k{0} [*k{1}, *k{1}]\n", i, i - 1);
  EXPECT_FALSE(parse(text));
  EXPECT_THAT(mistakes(), ElementsAre(HasSubstr("more than 500000 values")));
}

TEST_F(StrictYaml, NamesACauseThatAnEditorDoesNotShow) {
  for (const auto& [text, cause] :
       {std::pair("a: 1\nb:\n\tc: 2\n", "not tabs"),
        std::pair("a:\u00A01\nb: 2\n", "no-break space"), std::pair("a: 1\rb: 2\r", "not CR")}) {
    EXPECT_FALSE(parse(text)) << text;
    EXPECT_THAT(mistakes(), ElementsAre(HasSubstr(cause))) << text;
  }
}

TEST_F(StrictYaml, RefusesAnythingAfterTheFirstDocument) {
  EXPECT_TRUE(parse("---\na: 1\n---\n"));
  for (const char* text : {"a: 1\n---\nb: 2", "a: 1\n---\n---\nb: 2", ",", "{a: 1},"}) {
    EXPECT_FALSE(parse(text)) << text;
    EXPECT_THAT(mistakes(), ElementsAre(HasSubstr("cannot be read as YAML"))) << text;
  }
}

}  // namespace
}  // namespace judge
