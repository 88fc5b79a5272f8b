#include <archive.h>
#include <archive_entry.h>

#include <memory>
#include <set>

#include "base/archive.hpp"
#include "base/error.hpp"

namespace judge {

void write_zip(const fs::path& folder, const fs::path& zip) {
  const std::unique_ptr<archive, int (*)(archive*)> writer(archive_write_new(), archive_write_free);
  const auto require = [&](bool succeeded) {
    if (succeeded) return;
    const char* reason = archive_error_string(writer.get());
    throw JudgeError("cannot write the zip: {}", reason ? reason : "no reason given");
  };
  require(archive_write_set_format_zip(writer.get()) == ARCHIVE_OK);
  require(archive_write_set_bytes_in_last_block(writer.get(), 1) == ARCHIVE_OK);
  require(archive_write_open_filename(writer.get(), zip.c_str()) == ARCHIVE_OK);

  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files.insert(entry.path());
  }
  for (const fs::path& file : files) {
    const Blob bytes = load_bytes(file, max_test_file_size);
    const bool runs = (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), file.lexically_relative(folder).c_str());
    archive_entry_set_mode(entry.get(), AE_IFREG | (runs ? 0755 : 0644));
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(bytes.size().count));
    require(archive_write_header(writer.get(), entry.get()) == ARCHIVE_OK);
    bytes.for_each_piece([&](std::string_view piece) {
      require(archive_write_data(writer.get(), piece.data(), piece.size()) == std::ssize(piece));
    });
  }
  require(archive_write_close(writer.get()) == ARCHIVE_OK);
}

}  // namespace judge
