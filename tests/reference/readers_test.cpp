#include <gtest/gtest.h>

#include <cstdint>
#include <optional>
#include <string>

#include "search/line_reader.hpp"
#include "search/rejection.hpp"
#include "search/text.hpp"
#include "search/token_reader.hpp"
#include "search/validator.hpp"

namespace search {
namespace {

/// Two digits on one line and a third on the next.
struct Digits {
  int value;

  static Digits read(TokenReader& input) {
    int value = input.integer("x", 0, 9);
    value = value * 10 + input.integer("y", 0, 9);
    input.end_line();
    value = value * 10 + input.integer("z", 0, 9);
    input.end_line();
    return {value};
  }
};

TEST(Text, QuotesAnyBytesShortAndPrintable) {
  EXPECT_EQ(quote(std::string("a\0\n\x1B\x7F\xFF", 6)), R"('a\x00\x0A\x1B\x7F\xFF')");
  EXPECT_EQ(quote(std::string(32, 'x')), "'" + std::string(32, 'x') + "'");
  EXPECT_EQ(quote(std::string(33, 'x')), "'" + std::string(32, 'x') + "...'");
}

TEST(Text, ParsesEvery64BitInteger) {
  EXPECT_EQ(parse_integer("0"), 0);
  EXPECT_EQ(parse_integer("9223372036854775807"), INT64_MAX);
  EXPECT_EQ(parse_integer("-9223372036854775808"), INT64_MIN);
}

TEST(Text, ParsesOnlyPlainDecimal) {
  for (const char* text : {"", "-", "-0", "+1", "01", "1.0", "1e3", "0x1", " 1", "1 ",
                           "9223372036854775808", "18446744073709551622"}) {
    EXPECT_EQ(parse_integer(text), std::nullopt) << text;
  }
}

TEST(Text, CollapsesRunsOfSpacesAndTabs) { EXPECT_EQ(single_spaced("N \t W\tx"), "N W x"); }

TEST(LineReader, SkipsBlankLinesAndTrimsTheRest) {
  LineReader lines("\r\n \t\n  a b \t\r\n\nc");
  EXPECT_EQ(lines.peek(), "a b");
  EXPECT_EQ(lines.next(), "a b");
  EXPECT_FALSE(lines.at_end());
  EXPECT_EQ(lines.next(), "c");
  EXPECT_TRUE(lines.at_end());
  EXPECT_EQ(lines.next(), "");
}

TEST(LooseInput, IgnoresLayoutAndAByteOrderMark) {
  EXPECT_EQ(read_input<Digits>("\xEF\xBB\xBF 1\r\n\r\n2\t 3").value, 123);
}

TEST(LooseInput, RejectsAMissingOrExtraToken) {
  EXPECT_THROW(read_input<Digits>("1 2"), Rejection);
  EXPECT_THROW(read_input<Digits>("1 2 3 4"), Rejection);
}

TEST(Validator, AcceptsTheExactLayout) { EXPECT_EQ(input_fault<Digits>("0 9\n3\n"), std::nullopt); }

TEST(Validator, NamesAValueOutOfBounds) {
  EXPECT_EQ(input_fault<Digits>("-1 2\n3\n"),
            "input line 1: x must be an integer from 0 to 9, not '-1'");
  EXPECT_EQ(input_fault<Digits>("1 2\n10\n"),
            "input line 2: z must be an integer from 0 to 9, not '10'");
}

TEST(Validator, NamesEachSlipOfLayout) {
  EXPECT_EQ(input_fault<Digits>(""), "input line 1: expected x, found nothing");
  EXPECT_EQ(input_fault<Digits>(" 1 2\n3\n"), "input line 1: expected x, found ' 1 2'");
  EXPECT_EQ(input_fault<Digits>("1  2\n3\n"), "input line 1: expected y, found ' 2'");
  EXPECT_EQ(input_fault<Digits>("1\n2\n3\n"),
            "input line 1: expected a space and y, found a line break");
  EXPECT_EQ(input_fault<Digits>("1 2 \n3\n"),
            "input line 1: expected the end of the line, found ' '");
  EXPECT_EQ(input_fault<Digits>("1 2\r\n3\r\n"),
            R"(input line 1: expected the end of the line, found '\x0D')");
  EXPECT_EQ(input_fault<Digits>("1 2\n3"),
            "input line 2: expected the end of the line, found nothing");
  EXPECT_EQ(input_fault<Digits>("1 2\n3\n\n"),
            "input line 3: expected nothing more, found a line break");
}

TEST(Validator, RejectsAByteOrderMark) {
  EXPECT_NE(input_fault<Digits>("\xEF\xBB\xBF"
                                "1 2\n3\n"),
            std::nullopt);
}

}  // namespace
}  // namespace search
