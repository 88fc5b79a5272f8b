#include "support/packed.hpp"

#include <fmt/core.h>
#include <sys/stat.h>

#include <cstdint>

namespace judge::test {
namespace {

std::string little_endian(std::uint64_t value, int size) {
  std::string bytes;
  for (; size > 0; --size, value >>= 8) bytes += static_cast<char>(value & 0xFF);
  return bytes;
}

std::uint32_t crc32_of(const std::string& bytes) {
  std::uint32_t crc = ~0U;
  for (const unsigned char byte : bytes) {
    crc ^= byte;
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xEDB88320 : 0);
  }
  return ~crc;
}

std::string padded(std::string text, std::size_t size) {
  text.resize(size, '\0');
  return text;
}

}  // namespace

std::string zip_of(const std::vector<Packed>& entries) {
  std::string files, directory;
  for (const Packed& entry : entries) {
    const std::string size = little_endian(entry.bytes.size(), 4);
    std::string fields = little_endian(20, 2) + little_endian(entry.marked_as_utf8 ? 0x800 : 0, 2);
    fields += padded("", 6) + little_endian(crc32_of(entry.bytes), 4);
    fields += size + size + little_endian(entry.name.size(), 4);
    const std::uint64_t mode = (entry.kind == Packed::Kind::link ? S_IFLNK : S_IFREG) | 0644;
    directory += "PK\1\2\24\3" + fields + padded("", 6) + little_endian(mode << 16, 4);
    directory += little_endian(files.size(), 4) + entry.name;
    files += "PK\3\4" + fields + entry.name + entry.bytes;
  }
  const std::string count = little_endian(entries.size(), 2);
  return files + directory + padded("PK\5\6", 8) + count + count +
         little_endian(directory.size(), 4) + little_endian(files.size(), 6);
}

std::string tar_of(const std::vector<Packed>& entries) {
  constexpr std::size_t block = 512, checksum_at = 148;
  std::string tar;
  for (const Packed& entry : entries) {
    const bool link = entry.kind == Packed::Kind::link;
    const std::string data = link ? "" : entry.bytes;
    const char type = link ? '2' : entry.kind == Packed::Kind::fifo ? '6' : '0';
    std::string header = padded(entry.name, 100);
    header +=
        fmt::format("0000644 0000000 0000000 {:011o} 00000000000 {:8}{}", data.size(), "", type);
    header += padded(link ? entry.bytes : "", 100) + padded("ustar", 6) + "00";
    unsigned sum = 0;
    for (const unsigned char byte : header) sum += byte;
    header.replace(checksum_at, 7, padded(fmt::format("{:06o}", sum), 7));
    tar += padded(header, block) + padded(data, (data.size() + block - 1) / block * block);
  }
  return tar + padded("", 2 * block);
}

}  // namespace judge::test
