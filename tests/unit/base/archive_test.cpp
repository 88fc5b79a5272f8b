#include "base/archive.hpp"

#include <gmock/gmock.h>

#include "support/packed.hpp"
#include "support/process.hpp"
#include "support/scratch.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Kind = ArchiveEntry::Kind;
constexpr auto link = Packed::Kind::link;

/// "NAME=CONTENT" for each file, and those in zips inside it.
Strings files_in(std::string_view archive, ArchiveLimits limits = {}, std::string encoding = "") {
  Strings files;
  ArchiveReader reader(limits, std::move(encoding));
  const ArchiveReader::Visitor visitor = [&](const ArchiveEntry& entry) {
    if (entry.name.ends_with(".zip")) return reader.visit_bytes(entry.read(mib(1)), visitor);
    if (entry.kind == Kind::file) files.push_back(entry.name + "=" + entry.read(kib(1)));
  };
  reader.visit_bytes(archive, visitor);
  return files;
}

auto fails_with(const std::string& text) { return ThrowsMessage<InputError>(HasSubstr(text)); }

TEST(Archive, GivesNamesWithSingleForwardSlashes) {
  const std::vector<Packed> entries{{"a\\b.c", "1"}, {"./a//c.c", "2"}, {"a/", ""}};
  EXPECT_THAT(files_in(zip_of(entries)), ElementsAre("a/b.c=1", "a/c.c=2"));
  EXPECT_THAT(files_in(tar_of(entries)), ElementsAre("a/b.c=1", "a/c.c=2"));
}

TEST(Archive, ReadsACompressedTar) {
  const Scratch scratch;
  scratch.write("a.tar", tar_of({{"a.c", "1"}}));
  ASSERT_EQ(run_process({"gzip", scratch / "a.tar"}).status, 0);
  EXPECT_THAT(files_in(read_file(scratch / "a.tar.gz")), ElementsAre("a.c=1"));
}

TEST(Archive, DecodesOnlyTheNamesThatAreNotMarkedAsUtf8) {
  // In GBK the second is valid UTF-8 too, and the third ends in a backslash's byte.
  const std::string zip = zip_of({{"\xBC\xD7\\a", ""},
                                  {"\xD0\xBB", ""},
                                  {"\x81\x5C", ""},
                                  {.name = "学生", .marked_as_utf8 = true}});
  EXPECT_THAT(files_in(zip, {}, "gbk"), ElementsAre("甲/a=", "谢=", "乗=", "学生="));
  EXPECT_THAT(files_in(tar_of({{"\xBC\xD7", ""}}), {}, "gbk"), ElementsAre("甲="));
}

TEST(Archive, KeepsTheBytesOfANameThatItCannotDecode) {
  const std::string zip = zip_of({{"a", ""}, {"\xFF\xFF/a", ""}, {"乙/a", ""}});
  EXPECT_THAT(files_in(zip), ElementsAre("a=", "\xFF\xFF/a=", "乙/a="));
  EXPECT_THAT(files_in(zip, {}, "gbk"), ElementsAre("a=", "\xFF\xFF/a=", "乙/a="));
}

TEST(Archive, TellsLinksSpecialFilesAndEscapesFromFiles) {
  std::vector<Kind> kinds;
  ArchiveReader().visit_bytes(tar_of({{"l", "a", link},
                                      {"p", "", Packed::Kind::fifo},
                                      {"a/../../b"},
                                      {"/b"},
                                      {"..\\b"},
                                      {"C:\\b"},
                                      {"a..b"}}),
                              [&](const ArchiveEntry& entry) { kinds.push_back(entry.kind); });
  EXPECT_THAT(kinds, ElementsAre(Kind::symbolic_link, Kind::special, Kind::escaping, Kind::escaping,
                                 Kind::escaping, Kind::escaping, Kind::file));
}

TEST(Archive, RefusesAZipCutAnywhere) {
  const std::string zip = zip_of({{"a", "1"}, {"b", "2"}});
  for (std::size_t size = 0; size < zip.size(); ++size) {
    EXPECT_THROW(files_in(zip.substr(0, size)), ArchiveError) << size;
  }
}

TEST(Archive, RefusesAFileWhoseBytesChanged) {
  const std::string zip = replace_all(zip_of({{"a", "right"}}), "right", "wrong");
  EXPECT_THAT([&] { files_in(zip); }, fails_with("is damaged"));
}

TEST(Archive, SharesItsLimitsWithTheArchivesInsideIt) {
  const std::string inner = zip_of({{"a", std::string(600, 'x')}});
  const std::string zip = zip_of({{"1.zip", inner}, {"2.zip", inner}});
  EXPECT_EQ(files_in(zip, {kib(3), 4, 2}).size(), 2);
  EXPECT_THAT([&] { files_in(zip, {kib(2), 4, 2}); }, fails_with("more than 2 KiB"));
  EXPECT_THAT([&] { files_in(zip, {kib(3), 3, 2}); }, fails_with("more than 3 entries"));
  EXPECT_THAT([&] { files_in(zip, {kib(3), 4, 1}); }, fails_with("nested more than 1 deep"));
}

TEST(Archive, StopsReadingAFileAtItsCap) {
  EXPECT_THAT(
      [] {
        files_in(zip_of({{"a", std::string(1025, 'x')}}));
      },
      fails_with("larger than 1 KiB"));
}

TEST(Extract, WritesFilesAndTheLinksThatStayInside) {
  const Scratch scratch;
  const std::string tar = tar_of({{"b/1.in", "../a/1.in", link}, {"a/1.in", "21"}});
  extract_archive(scratch.write("p.tar", tar), scratch / "out");
  EXPECT_EQ(read_file(scratch / "out/b/1.in"), "21");
}

TEST(Extract, RefusesWhatLeadsOutsideAndWritesNothingThere) {
  const std::vector<std::vector<Packed>> archives{{{"../escaped", "x"}},
                                                  {{"up", "..", link}},
                                                  {{"up", "..", link}, {"up/escaped", "x"}},
                                                  {{"up", "..", link}, {"up/escaped", "x", link}},
                                                  {{"here", ".", link}, {"up", "here/..", link}},
                                                  {{"dangling", "../escaped", link}},
                                                  {{"pipe", "", Packed::Kind::fifo}}};
  for (const std::vector<Packed>& entries : archives) {
    const Scratch scratch;
    EXPECT_THROW(extract_archive(scratch.write("p.tar", tar_of(entries)), scratch / "out"),
                 InputError);
    EXPECT_THAT(list_folder(scratch.path()), ElementsAre(scratch / "out", scratch / "p.tar"));
  }
}

}  // namespace
}  // namespace judge::test
