#include "report/html/html.hpp"

#include <algorithm>

#include "base/digest.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"

namespace judge::report {
namespace {

constexpr std::size_t max_listing_lines = 5000;
constexpr Bytes max_listing_size = kib(128);

Listing decoded(const std::string& bytes) {
  const bool is_ascii = std::ranges::none_of(bytes, [](char byte) { return byte & 0x80; });
  if (is_ascii || convert(bytes, "UTF-8")) return {std::string(without_bom(bytes))};
  // Not all of GBK, which would also take most Latin-1 text for Chinese.
  const std::string encoding =
      bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ? "UTF-16" : "GB2312";
  const std::optional<std::string> text = convert(bytes, encoding);
  return text ? Listing{*text, "read as " + encoding} : Listing{bytes};
}

}  // namespace

std::string data_uri(const Picture& picture) {
  if (!contains(Strings{"image/svg+xml", "image/png", "image/jpeg"}, picture.media_type)) return "";
  return "data:" + picture.media_type + ";base64," + base64(picture.bytes);
}

Listing listing_of(const SourceFile& file) {
  const Listing whole = decoded(file.bytes);
  Listing listing{excerpt(whole.text, max_listing_lines, max_listing_size.count), whole.remark};
  if (listing.text.ends_with("…") && !whole.text.ends_with("…")) {
    listing.remark += listing.remark.empty() ? "" : "; ";
    listing.remark += "only the start is shown";
  }
  if (listing.text.ends_with('\n')) listing.text.pop_back();
  return listing;
}

}  // namespace judge::report
