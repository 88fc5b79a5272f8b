#include "report/html/html.hpp"

#include <algorithm>
#include <numeric>

#include "base/digest.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"

namespace judge::report {
namespace {

constexpr std::size_t max_listing_lines = 5000;
constexpr Bytes max_shown_of_program = kib(256);

Listing listing_of(const SourceFile& file, std::size_t most) {
  Listing listing{file.name, std::string(file.text())};
  if (!is_utf8(file.bytes)) {
    const std::string name = encoding_of(file.bytes, file.encoding).name;
    const std::optional<std::string> text = decode(file.bytes, name);
    listing.text = text.value_or(file.bytes);
    listing.remark =
        text ? "read as " + name : "not " + name + " text; the teacher can name its --encoding";
  }
  const bool ends_so = listing.text.ends_with("…");
  listing.text = excerpt(listing.text, max_listing_lines, most);
  if (listing.text.ends_with("…") && !ends_so) {
    listing.remark += listing.remark.empty() ? "" : "; ";
    listing.remark += "only the start is shown";
  }
  if (listing.text.ends_with('\n')) listing.text.pop_back();
  return listing;
}

}  // namespace

std::string data_uri(const Picture& picture) {
  if (!contains(Strings{"image/svg+xml", "image/png", "image/jpeg"}, picture.media_type)) return "";
  return "data:" + picture.media_type + ";base64," + base64(picture.bytes);
}

std::vector<Listing> listings_of(const std::vector<SourceFile>& files) {
  std::vector<std::size_t> order(files.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return files[i].bytes.size(); });
  std::vector<Listing> listings(files.size());
  std::size_t room = max_shown_of_program.count, waiting = files.size();
  for (const std::size_t i : order) {
    listings[i] = listing_of(files[i], room / waiting--);
    room -= std::min(room, listings[i].text.size());
  }
  return listings;
}

}  // namespace judge::report
