#include "base/csv.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"

namespace judge {
namespace {

TEST(Csv, KnowsTheBytesAndTheLineOfEachCell) {
  const std::string text = "\uFEFFa; \"b;\"\"\r\nc\" \r\n;;\r\n\r\nd;\re";
  Strings cells;
  for (const CsvRow& row : parse_csv(text, ';').rows) {
    for (const CsvCell& cell : row.cells) {
      cells.push_back(std::to_string(row.line) + cell.text + "|" +
                      text.substr(cell.begin, cell.end - cell.begin));
    }
  }
  EXPECT_THAT(cells,
              testing::ElementsAre("1a|a", "1b;\"\r\nc| \"b;\"\"\r\nc\" ", "5d|d", "5|", "6e|e"));
}

TEST(Csv, ReportsAQuoteThatWouldSwallowRows) {
  EXPECT_EQ(parse_csv("a\n\"b\nc\n", ',').broken_line, 2);
  EXPECT_EQ(parse_csv("a\n\"b,1\n\"c\",2\n", ',').broken_line, 2);
  EXPECT_EQ(parse_csv("a \"b\" c,\"\"\n", ',').broken_line, std::nullopt);
}

TEST(Csv, QuotesAFieldOnlyWhenItMust) {
  EXPECT_EQ(csv_field("1,5", ';'), "1,5");
  EXPECT_EQ(csv_field("1,5"), "\"1,5\"");
  EXPECT_EQ(csv_field("a\"b"), "\"a\"\"b\"");
  EXPECT_EQ(csv_field(""), "");
}

}  // namespace
}  // namespace judge
