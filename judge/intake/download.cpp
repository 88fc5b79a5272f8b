#include "intake/download.hpp"

#include <algorithm>

#include "base/interrupt.hpp"
#include "intake/sites.hpp"

namespace judge::intake {
namespace {

using Kind = Item::Kind;

class Collector {
 public:
  explicit Collector(const Reading& reading) : reading_(reading), encoding_(reading.encoding) {}

  void add_folder(const fs::path& folder, const std::string& prefix, int depth) {
    for (const fs::path& entry : list_folder(folder)) {
      throw_if_interrupted();
      const std::string path = prefix + decoded_name(entry.filename().string(), encoding_);
      if (is_litter(path)) continue;
      or_refuse(path, [&] { add_from_disk(entry, path, depth); });
      check_download_size();
    }
  }

  void add_archive(const fs::path& file) {
    ArchiveReader({}, encoding_).visit_file(file, [&](const ArchiveEntry& entry) {
      add_entry(entry, "", nullptr);
      check_download_size();
    });
  }

  void add_handed_in(const fs::path& path) {
    const std::string name = decoded_name(path.filename().string(), encoding_);
    or_refuse(name, [&] {
      std::error_code error;
      const fs::path real = fs::canonical(path, error);
      if (error) return refuse(name, "cannot be read: " + error.message());
      if (fs::is_directory(real, error)) return add_folder(real, "", 0);
      add_from_disk(real, name, 0);
    });
  }

  std::deque<Item> take() {
    std::ranges::stable_sort(items_, {}, &Item::path);
    return std::move(items_);
  }

 private:
  /// The allowance of a student's archive, which those inside it share.
  struct Inner {
    ArchiveReader reader;
    Bytes most_text;
  };

  Inner new_inner() const {
    return {ArchiveReader(inner_archive_limits, encoding_), text_ + max_text_per_inner_archive};
  }

  void check_download_size() const {
    if (kept_ <= max_text_per_download) return;
    throw ArchiveError("holds more than " + to_string(max_text_per_download) + " of source code");
  }

  /// If `add` fails, nothing that it added stays: half an archive may be half a program.
  template <class Add>
  void or_refuse(const std::string& path, Add add) {
    const std::size_t count = items_.size();
    const Bytes text = text_, kept = kept_;
    std::string fault;
    try {
      return add();
    } catch (const ArchiveError& error) {
      // Where the whole download is too large, no one student is to blame.
      check_download_size();
      fault = error.what();
    } catch (const InputError& error) {
      fault = "was not read: " + one_line(error.what());
    }
    items_.resize(count);
    text_ = text;
    kept_ = kept;
    refuse(path, fault);
  }

  void refuse(const std::string& path, std::string fault) {
    items_.push_back({.path = path, .kind = Kind::refused, .fault = std::move(fault)});
  }

  template <class Read>
  void add_file(const std::string& path, Read read) {
    Item item = classify(path, reading_.languages, reading_.problems);
    if (const auto skipped = reading_.skipped.find(path); skipped != reading_.skipped.end()) {
      item.size = skipped->second;
    } else if (item.is_code() || item.kind == Kind::receipt) {
      std::string bytes = read();
      item.size = {bytes.size()};
      item.encoding = encoding_;
      text_.count += bytes.size();
      if (kept_ + item.size <= reading_.most_kept) item.bytes = std::move(bytes);
      kept_.count += item.bytes.size();
    } else if (is_online_text(path)) {
      item.fault = typed_text_fault;
      if (is_blank_page(read())) item = {path, Kind::receipt};
    }
    items_.push_back(std::move(item));
  }

  void add_from_disk(const fs::path& entry, const std::string& path, int depth) {
    std::error_code error;
    const fs::file_type type = fs::symlink_status(entry, error).type();
    if (error) {
      refuse(path, "cannot be read: " + error.message());
    } else if (type == fs::file_type::directory && depth == max_download_depth) {
      refuse(path, "lies too many folders deep");
    } else if (type == fs::file_type::directory) {
      items_.push_back({path + "/", Kind::folder});
      add_folder(entry, path + "/", depth + 1);
    } else if (type != fs::file_type::regular) {
      refuse(path, type == fs::file_type::symlink ? "is a link" : "is a special file");
    } else if (archive_ending(path).empty()) {
      add_file(path, [&] { return read_file(entry, max_text_per_file); });
    } else {
      Inner inner = new_inner();
      inner.reader.visit_file(entry, enter(path, inner));
    }
  }

  ArchiveReader::Visitor enter(const std::string& archive, Inner& inner) {
    items_.push_back({archive + "/", Kind::folder});
    return [this, prefix = archive + "/", &inner](const ArchiveEntry& entry) {
      add_entry(entry, prefix, &inner);
      if (text_ <= inner.most_text) return;
      throw ArchiveError("holds more than " + to_string(max_text_per_inner_archive) +
                         " of source code");
    };
  }

  /// `inner` is null for an entry of the download itself.
  void add_entry(const ArchiveEntry& entry, const std::string& prefix, Inner* inner) {
    if (is_litter(entry.name)) return;
    const std::string path = prefix + entry.name;
    switch (entry.kind) {
      case ArchiveEntry::Kind::folder:
        return items_.push_back({path + "/", Kind::folder});
      case ArchiveEntry::Kind::symbolic_link:
      case ArchiveEntry::Kind::hard_link:
        return refuse(path, "is a link");
      case ArchiveEntry::Kind::special:
        return refuse(path, "is a special file");
      case ArchiveEntry::Kind::escaping:
        return refuse(path, "leaves its folder");
      case ArchiveEntry::Kind::file:
        break;
    }
    or_refuse(path, [&] {
      if (archive_ending(path).empty()) {
        return add_file(path, [&] { return entry.read(max_text_per_file); });
      }
      Inner own = new_inner();
      Inner& allowance = inner != nullptr ? *inner : own;
      allowance.reader.visit_bytes(entry.read(max_inner_archive_size), enter(path, allowance));
    });
  }

  const Reading& reading_;
  const std::string& encoding_;
  std::deque<Item> items_;
  /// All that was read, and the part of it that the items hold.
  Bytes text_, kept_;
};

}  // namespace

std::deque<Item> read_download(const fs::path& download, const Reading& reading) {
  Collector collector(reading);
  std::error_code error;
  const fs::file_type type = fs::status(download, error).type();
  const std::string heading = "the download " + in_quotes(download.string()) + " ";
  try {
    if (type == fs::file_type::directory) {
      collector.add_folder(download, "", 0);
    } else if (type == fs::file_type::regular) {
      collector.add_archive(download);
    } else {
      throw InputError(heading + (error ? "cannot be read: " + error.message()
                                        : "is neither a folder nor an archive"));
    }
  } catch (const ArchiveError& broken) {
    throw InputError(heading + broken.what());
  }
  return collector.take();
}

std::deque<Item> read_handed_in(const fs::path& path, const Reading& reading) {
  Collector collector(reading);
  collector.add_handed_in(path);
  return collector.take();
}

}  // namespace judge::intake
