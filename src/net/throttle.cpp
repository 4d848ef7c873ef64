#include "naval/net/throttle.hpp"

#include <algorithm>
#include <thread>

#include "naval/base/excess.hpp"

namespace naval::net {
namespace {

Instant after_one_more(Instant paid_until, Instant now, std::int64_t per_second) {
  return std::max(paid_until, now - Seconds(1)) + std::chrono::nanoseconds(Seconds(1)) / per_second;
}

// Returns when the request may go ahead.
Instant pay(SharedPace& pace, Instant now, std::int64_t per_second) {
  Instant before = pace.paid_until;
  while (!pace.paid_until.compare_exchange_weak(before, after_one_more(before, now, per_second))) {
  }
  return before;
}

}  // namespace

void Throttle::admit(SharedPace* of_address) {
  if (per_second_ == 0) return;
  const Instant now = std::chrono::steady_clock::now();
  Instant turn = paid_until_ = after_one_more(paid_until_, now, per_second_);
  if (of_address != nullptr) {
    const auto together = std::max<std::int64_t>(2000, std::int64_t{10} * per_second_);
    turn = std::max(turn, pay(*of_address, now, together));
    if (SharedPace* site = of_address->of_site)
      turn = std::max(turn, pay(*site, now, together * addresses_in_a_site));
  }
  if (turn > now) std::this_thread::sleep_until(turn);
}

}  // namespace naval::net
