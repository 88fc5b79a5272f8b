#pragma once

#include <mutex>
#include <shared_mutex>

namespace judge {

/// Lets workers work side by side, or one of them alone. A worker that asks to be alone goes
/// next: the others finish what they are doing and start nothing new.
class Gate {
 public:
  /// Held while working.
  class Pass {
   public:
    explicit Pass(Gate& gate) : gate_(gate), shared_(gate.enter()) {}

    /// Call it between the steps of a long task, so that others need not wait for its end.
    void give_way() {
      shared_.unlock();
      shared_ = gate_.enter();
    }

    template <class Action>
    auto alone(Action action) {
      shared_.unlock();
      const std::lock_guard first_in_line(gate_.turnstile_);
      std::unique_lock exclusive(gate_.room_);
      auto result = action();
      exclusive.unlock();
      shared_.lock();
      return result;
    }

   private:
    Gate& gate_;
    std::shared_lock<std::shared_mutex> shared_;
  };

 private:
  std::shared_lock<std::shared_mutex> enter() {
    const std::lock_guard in_line(turnstile_);
    return std::shared_lock(room_);
  }

  std::mutex turnstile_;
  std::shared_mutex room_;
};

}  // namespace judge
