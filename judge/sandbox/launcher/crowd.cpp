#include "sandbox/launcher/crowd.hpp"

#include <sys/mman.h>

#include "base/error.hpp"
#include "sandbox/run.hpp"

namespace judge::sandbox {

Crowd::Crowd(int file) {
  static_assert(sizeof *total_ == crowd_file_size);
  void* const shared = mmap(nullptr, crowd_file_size, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (shared == MAP_FAILED) fail_system("share the launchers' count of large runs");
  total_ = static_cast<std::atomic<std::int64_t>*>(shared);
}

void Crowd::start_lap() {
  if (total_ != nullptr) known_ = *total_;
}

void Crowd::add(Seconds cpu, Bytes memory) {
  if (total_ == nullptr || memory <= small_run) return;
  const std::int64_t more = std::chrono::ceil<std::chrono::microseconds>(cpu).count();
  *total_ += more;
  known_ += more;
}

double Crowd::share_of(Seconds lap) const {
  if (total_ == nullptr) return 1;
  const std::chrono::microseconds others(*total_ - known_);
  return others < lap ? others / lap : 1;
}

}  // namespace judge::sandbox
