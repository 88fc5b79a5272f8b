#include <gmock/gmock.h>

#include "authoring/perturb.hpp"

namespace judge {
namespace {

using namespace authoring;

using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

FormatTraits shape_of(const Strings& files) {
  FormatTraits shape;
  for (const std::string& file : files) shape.include(Blob::of(file));
  return shape;
}

Strings surely_wrong(const std::vector<Corruption>& corruptions) {
  Strings texts;
  for (const Corruption& corruption : corruptions) {
    if (corruption.is_surely_wrong) texts.push_back(corruption.text);
  }
  return texts;
}

TEST(DamagedInputs, NumbersGiveWayToJunkWhenEveryTestHasOnlyNumbers) {
  const Strings texts = surely_wrong(corrupted_inputs("3 4\n", shape_of({"3 4\n", "-1 0.5\n"})));
  EXPECT_THAT(texts, Contains("?junk# 4\n"));
  EXPECT_THAT(texts, Contains("3 4\n?junk#\n"));
}

TEST(DamagedInputs, FreeTextGetsOnlyBinaryJunk) {
  const Strings texts = surely_wrong(corrupted_inputs("3\n", shape_of({"3\n", "any words\n"})));
  EXPECT_THAT(texts, Not(IsEmpty()));
  EXPECT_THAT(texts, Each(HasSubstr("\x01\xff")));
}

TEST(DamagedInputs, AProblemOfBigNumbersGetsNoHugeOne) {
  const FormatTraits shape = shape_of({"3\n", std::string(40, '7') + "\n"});
  EXPECT_THAT(surely_wrong(corrupted_inputs("3\n", shape)), Each(Not(HasSubstr("999"))));
}

TEST(DamagedInputs, BinaryDataGetsNone) {
  EXPECT_THAT(corrupted_inputs("3\n", shape_of({"3\n", "\x02"})), IsEmpty());
}

TEST(JunkOutputs, AnEmptyOneMayBeRightWhenSomeAnswerIsEmpty) {
  EXPECT_THAT(surely_wrong(junk_outputs("1\n", shape_of({"1\n"}), {})), Contains(""));
  EXPECT_THAT(surely_wrong(junk_outputs("1\n", shape_of({"1\n", "\n"}), {})), Not(Contains("")));
}

TEST(JunkOutputs, ATruncatedAnswerIsWrongOnlyIfAllAnswersAreKnownAndItIsNone) {
  const auto wrong_given = [](const Strings& all_answers) {
    return surely_wrong(junk_outputs("a\nb\n", shape_of({"a\nb\n"}), all_answers));
  };
  EXPECT_THAT(wrong_given({"a\nb\n"}), Contains("a\n"));
  EXPECT_THAT(wrong_given({"a\nb\n", " a"}), Not(Contains("a\n")));
  EXPECT_THAT(wrong_given({}), Not(Contains("a\n")));
}

}  // namespace
}  // namespace judge
