#include "naval/hall/turn_clock.hpp"

#include <algorithm>

namespace naval::hall {

std::optional<Millis> time_until(std::optional<Instant> deadline, Instant now) {
  if (!deadline) return std::nullopt;
  return std::max(Millis(0), std::chrono::ceil<Millis>(*deadline - now));
}

void TurnClock::start(Instant now, bool waits_for_absentee, std::uint64_t store_failures) {
  if (period_ == Seconds(0)) return;
  // A quick shot just after a restart must not take from the next player their time to reconnect.
  deadline_ = (waits_for_absentee ? std::max(now, grace_until_) : now) + period_;
  failures_at_start_ = store_failures;
}

void TurnClock::resume(Instant now) {
  constexpr Seconds time_to_reconnect{60};
  grace_until_ = now + time_to_reconnect;
  start(now, true, 0);
}

}  // namespace naval::hall
