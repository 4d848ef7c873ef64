#pragma once

#include <atomic>

#include "naval/base/clock.hpp"

namespace naval::net {

// How far the connections of one address have together used up their requests. It begins with no burst, or
// connecting anew would earn one.
struct SharedPace {
  std::atomic<Instant> paid_until = std::chrono::steady_clock::now();
  std::atomic<SharedPace*> of_site = nullptr;
};

// Slows its thread to a number of requests a second, after a burst of that many. An address has ten times as
// many, and at least 2,000.
class Throttle {
 public:
  // 0 lifts the limit.
  explicit Throttle(int per_second) : per_second_(per_second) {}
  void admit(SharedPace* of_address);

 private:
  int per_second_;
  Instant paid_until_{};
};

}  // namespace naval::net
