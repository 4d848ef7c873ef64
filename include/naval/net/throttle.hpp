#pragma once

#include "naval/base/clock.hpp"

namespace naval::net {

// Slows its thread to a number of requests a second, after a burst of that many.
class Throttle {
 public:
  // 0 lifts the limit.
  explicit Throttle(int per_second) : per_second_(per_second) {}
  void admit();

 private:
  int per_second_;
  Instant paid_until_{};
};

}  // namespace naval::net
