#include "toolchain/build_cache.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "base/digest.hpp"
#include "base/error.hpp"

namespace judge::toolchain {
namespace {

void add_tree(Digest& digest, const fs::path& folder) {
  for (const fs::path& entry : list_folder(folder)) {
    digest.add(entry.filename().string());
    if (fs::is_directory(entry)) {
      add_tree(digest, entry);
    } else {
      digest.add(load_bytes(entry, {UINT64_MAX}));
    }
  }
  digest.add("");
}

std::string digest_of(const fs::path& folder) {
  Digest digest;
  add_tree(digest, folder);
  return digest.hex();
}

bool is_whole(const fs::path& entry) {
  try {
    return read_file(entry / "digest") == digest_of(entry / "files");
  } catch (const InputError&) {
    return false;
  }
}

void prune(const fs::path& folder) {
  const auto now = fs::file_time_type::clock::now();
  std::error_code ignored;
  const auto is_older = [&](const fs::path& path, int days) {
    return fs::last_write_time(path, ignored) < now - std::chrono::days(days);
  };
  const fs::path stamp = folder.parent_path() / "pruned";
  if (!fs::is_directory(folder, ignored) || !is_older(stamp, 1)) return;
  const Descriptor touched(open(stamp.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  for (const fs::path& entry : list_folder(folder)) {
    const bool is_draft = entry.filename().string().starts_with('.');
    if (is_older(entry, is_draft ? 1 : 30)) fs::remove_all(entry, ignored);
  }
}

}  // namespace

BuildCache::BuildCache(fs::path folder) : folder_(std::move(folder)) { prune(folder_); }

bool BuildCache::has(const std::string& key) const {
  std::error_code ignored;
  return fs::exists(folder_ / key, ignored);
}

BuildCache::Slot& BuildCache::slot_of(const std::string& key) {
  const std::lock_guard lock(mutex_);
  return slots_[key];
}

fs::path BuildCache::obtain(const std::string& key,
                            const std::function<void(const fs::path&)>& fill) {
  Slot& slot = slot_of(key);
  const std::lock_guard lock(slot.mutex);
  const fs::path entry = folder_ / key;
  std::error_code gone;
  fs::last_write_time(entry, fs::file_time_type::clock::now(), gone);
  if ((gone || !slot.verified) && !is_whole(entry)) {
    const TemporaryFolder draft(folder_);
    fs::create_directory(draft.path() / "files");
    fill(draft.path() / "files");
    write_file(draft.path() / "digest", digest_of(draft.path() / "files"));

    // Under the lock, no process removes an entry that another has just published.
    const Descriptor cache(open(folder_.c_str(), O_RDONLY | O_CLOEXEC));
    flock(cache.get(), LOCK_EX);
    if (!is_whole(entry)) {
      std::error_code ignored;
      fs::remove_all(entry, ignored);
      if (rename(draft.path().c_str(), entry.c_str()) != 0) fail_system("write to the cache");
    }
    flock(cache.get(), LOCK_UN);
  }
  slot.verified = true;
  return entry / "files";
}

}  // namespace judge::toolchain
