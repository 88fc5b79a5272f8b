#include "classroom/store.hpp"

#include <gmock/gmock.h>

#include "support/scratch.hpp"

namespace judge {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::Optional;

TEST(Store, GivesBackARunAfterItIsReopened) {
  const test::Scratch scratch;
  TestResult run{"", Verdict::wa, "it's wrong", Seconds(0.25), Seconds(0.5), kib(9), "near"};
  run.evidence = {"in", "out", "", "'; DROP TABLE runs; --"};
  run.score = 1.5;
  {
    Store store(scratch / "store");
    store.keep_program({"program", "digest", "c", "gcc", "", "a warning"});
    store.keep_run("program", {"test"}, run);
  }
  Store store(scratch / "store");
  EXPECT_EQ(store.find_program("program")->messages, "a warning");
  EXPECT_FALSE(store.find_program("other"));
  const TestResult found = store.find_runs("program").at("test");
  EXPECT_EQ(
      std::tie(found.verdict, found.message, found.cpu, found.wall, found.repeated, found.score),
      std::tie(run.verdict, run.message, run.cpu, run.wall, run.repeated, run.score));
  EXPECT_EQ(found.memory.kib(), 9);
  EXPECT_EQ(found.evidence->errors, run.evidence->errors);
}

TEST(Store, GivesBackAnExplanationByteForByte) {
  const test::Scratch scratch;
  const std::string raw("a\0\xFF", 3);
  Store(scratch / "store")
      .keep_explanation("key", {{{"slip", 7.5}, {"line"}},
                                CounterExample{raw, "", "4", "", Verdict::rte, "why", true,
                                               Picture{"image/png", raw}},
                                12,
                                {{"sample/1", {"image/jpeg", raw}}}});
  Store store(scratch / "store");
  EXPECT_FALSE(store.find_explanation("other"));
  const Explanation found = store.find_explanation("key").value_or(Explanation());
  EXPECT_THAT(found.advice, ElementsAre(FieldsAre("slip", 7.5), FieldsAre("line", std::nullopt)));
  EXPECT_THAT(found.counter_example, Optional(FieldsAre(raw, "", "4", "", Verdict::rte, "why", true,
                                                        Optional(FieldsAre("image/png", raw)))));
  EXPECT_EQ(found.inputs_tried, 12);
  EXPECT_THAT(found.pictures, ElementsAre(FieldsAre("sample/1", FieldsAre("image/jpeg", raw))));
}

TEST(Store, RefusesOneFromANewerRelease) {
  const test::Scratch scratch;
  Store(scratch / "store").commit();
  std::string bytes = read_file(scratch / "store");
  constexpr std::size_t last_byte_of_user_version = 63;
  bytes[last_byte_of_user_version] = Store::version + 1;
  EXPECT_THAT([&] { Store(scratch.write("store", bytes)).commit(); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("needs a newer judge")));
}

}  // namespace
}  // namespace judge
