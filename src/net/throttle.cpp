#include "naval/net/throttle.hpp"

#include <algorithm>
#include <thread>

namespace naval::net {

void Throttle::admit() {
  if (per_second_ == 0) return;
  const Instant now = std::chrono::steady_clock::now();
  paid_until_ = std::max(paid_until_, now - Seconds(1)) + std::chrono::nanoseconds(Seconds(1)) / per_second_;
  if (paid_until_ > now) std::this_thread::sleep_until(paid_until_);
}

}  // namespace naval::net
