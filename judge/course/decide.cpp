#include "course/decide.hpp"

#include "base/error.hpp"
#include "grading/submission.hpp"

namespace judge::course {

marking::Decisions decide(storage::Ledger& ledger, marking::Decision wish, const std::string& by) {
  std::vector<SourceFile> copies;
  if (wish.replace) {
    const Source source = grading::load_source(*wish.replace);
    if (source.files.empty()) throw InputError("'{}' is empty", *wish.replace);
    const fs::path home = fs::path("replacements") / marking::fingerprint(source);
    const fs::path kept = home / fs::canonical(*wish.replace).filename();
    const bool is_folder = fs::is_directory(*wish.replace);
    for (const SourceFile& file : source.files) {
      copies.push_back({ledger.folder / (is_folder ? kept / file.name : kept), file.bytes});
    }
    wish.replace = kept;
  }
  return ledger.decide(by, [&](const marking::Gradebook& book) {
    marking::Decisions entries = marking::admit(wish, book);
    for (const SourceFile& copy : copies) write_file(copy.name, copy.bytes);
    if (!copies.empty()) storage::ResultsFolder::keep_private(ledger.folder);
    return entries;
  });
}

marking::Decisions take_back(storage::Ledger& ledger, const marking::Retraction& retraction,
                             const std::string& by) {
  return ledger.decide(
      by, [&](const marking::Gradebook& book) { return marking::taken_back(book, retraction); });
}

}  // namespace judge::course
