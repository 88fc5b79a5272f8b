#include "report/html/html.hpp"

#include "base/digest.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"

namespace judge::report {
namespace {

constexpr std::size_t max_listing_lines = 5000;
constexpr Bytes max_listing_size = kib(128);

Listing decoded(const SourceFile& file) {
  if (is_utf8(file.bytes)) return {std::string(file.text())};
  const std::string name = encoding_of(file.bytes, file.encoding).name;
  if (const auto text = decode(file.bytes, name)) return {*text, "read as " + name};
  return {file.bytes, "not " + name + " text; 'judge grade' takes its encoding as --encoding"};
}

}  // namespace

std::string data_uri(const Picture& picture) {
  if (!contains(Strings{"image/svg+xml", "image/png", "image/jpeg"}, picture.media_type)) return "";
  return "data:" + picture.media_type + ";base64," + base64(picture.bytes);
}

Listing listing_of(const SourceFile& file) {
  const Listing whole = decoded(file);
  Listing listing{excerpt(whole.text, max_listing_lines, max_listing_size.count), whole.remark};
  if (listing.text.ends_with("…") && !whole.text.ends_with("…")) {
    listing.remark += listing.remark.empty() ? "" : "; ";
    listing.remark += "only the start is shown";
  }
  if (listing.text.ends_with('\n')) listing.text.pop_back();
  return listing;
}

}  // namespace judge::report
