#include "base/blob.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>

#include "base/error.hpp"
#include "support/scratch.hpp"

namespace judge {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

std::string plain(const std::string& bytes) { return with_plain_line_ends(Blob::of(bytes)).read(); }

TEST(Blob, ReadsItsHeadAndTail) {
  const Blob blob = Blob::of("abcdef");
  EXPECT_EQ(blob.head({2}), "ab");
  EXPECT_EQ(blob.tail({2}), "ef");
  EXPECT_EQ(blob.tail({20}), "abcdef");
  EXPECT_EQ(Blob().read(), "");
}

TEST(Blob, CannotBeChangedThroughAReopenedDescriptor) {
  const test::Scratch scratch;
  const Blob blob = load_bytes(scratch.write("test.in", "input"), kib(1));
  const Descriptor reader = blob.reopen();
  const Descriptor writer(open(("/proc/self/fd/" + std::to_string(reader.get())).c_str(), O_RDWR));
  EXPECT_LT(write(writer.get(), "x", 1), 0);
  EXPECT_EQ(blob.read(), "input");
}

TEST(TestFile, LosesItsBomAndCarriageReturns) {
  EXPECT_EQ(plain("\xEF\xBB\xBFx\r\ny\rz\r"), "x\ny\rz\r");
}

TEST(TestFile, JoinsACrlfThatStraddlesTwoPieces) {
  const std::string start((1 << 16) - 1, 'x');
  EXPECT_EQ(plain(start + "\r\ny"), start + "\ny");
}

TEST(TestFile, StaysAsItIsWhenBinary) {
  const std::string binary("\r\n\0", 3);
  EXPECT_EQ(plain(binary), binary);
}

TEST(LoadBytes, NamesTheFileAndTheCause) {
  const test::Scratch scratch;
  EXPECT_THAT([&] { load_bytes(scratch / "gone", kib(1)); },
              ThrowsMessage<InputError>(HasSubstr("gone': No such file")));
  EXPECT_THAT([&] { load_bytes(scratch.path(), kib(1)); },
              ThrowsMessage<InputError>(HasSubstr("Is a directory")));
  EXPECT_THAT([&] { load_bytes("/dev/zero", kib(1)); },
              ThrowsMessage<InputError>(HasSubstr("larger than the limit of 1 KiB")));
}

}  // namespace
}  // namespace judge
