#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace search {

/// A natural number of any size that can be added to and printed, each in O(digits).
class BigCount {
 public:
  explicit BigCount(std::uint64_t value = 0) {
    for (; value != 0; value /= base) limbs_.push_back(value % base);
  }

  BigCount& operator+=(const BigCount& other) {
    if (limbs_.size() < other.limbs_.size()) limbs_.resize(other.limbs_.size());
    std::uint64_t carry = 0;
    for (std::size_t i = 0; i < limbs_.size(); ++i) {
      const std::uint64_t sum = limbs_[i] + carry + (i < other.limbs_.size() ? other.limbs_[i] : 0);
      limbs_[i] = sum % base;
      carry = sum / base;
    }
    if (carry != 0) limbs_.push_back(carry);
    return *this;
  }

  std::string decimal() const {
    if (limbs_.empty()) return "0";
    std::string text = std::to_string(limbs_.back());
    for (auto limb = limbs_.rbegin() + 1; limb != limbs_.rend(); ++limb) {
      text += std::to_string(base + *limb).substr(1);  // Adding the base pads it with zeros.
    }
    return text;
  }

 private:
  static constexpr std::uint64_t base = 1'000'000'000'000'000'000;

  std::vector<std::uint64_t> limbs_;  // The least significant first; the last is never 0.
};

}  // namespace search
