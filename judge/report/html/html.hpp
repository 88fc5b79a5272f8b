#pragma once

#include <string>

#include "model/explanation.hpp"
#include "model/program.hpp"

namespace judge::report {

/// The `src` of an `<img>`, the one place where an untrusted SVG can run no script. It needs no
/// escaping. Empty unless the picture's type is one of the three known.
std::string data_uri(const Picture& picture);

/// A source file as a page shows it.
struct Listing {
  std::string name;
  /// Printable, with no final newline.
  std::string text;
  /// What was done to show it, such as "only the start is shown"; mostly empty.
  std::string remark;
};

/// One for each file. Together they show at most 256 KiB; the longest files are cut first.
std::vector<Listing> listings_of(const std::vector<SourceFile>& files);

}  // namespace judge::report
