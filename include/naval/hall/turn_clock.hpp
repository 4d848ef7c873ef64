#pragma once

#include <optional>

#include "naval/base/clock.hpp"

namespace naval::hall {

std::optional<Millis> time_until(std::optional<Instant> deadline, Instant now);

// The time for a turn or a round. It is a value, which is all that is kept of a match that sleeps.
class TurnClock {
 public:
  // A match whose deadline is further than this may sleep.
  static constexpr std::chrono::minutes near{2};

  // A period of 0 never runs.
  explicit TurnClock(Seconds period) : period_(period) {}

  // `store_failures` is the store's count, by which to tell later whether shots could be stored meanwhile.
  void start(Instant now, bool waits_for_absentee, std::uint64_t store_failures);
  // After a restart, which gives everyone time to reconnect.
  void resume(Instant now);
  void stop() { deadline_.reset(); }

  std::optional<Instant> deadline() const { return deadline_; }
  bool is_near(Instant now) const { return deadline_ && *deadline_ <= now + near; }
  bool saw_failure(std::uint64_t store_failures) const { return store_failures != failures_at_start_; }

 private:
  Seconds period_;
  std::optional<Instant> deadline_;
  Instant grace_until_{};
  std::uint64_t failures_at_start_ = 0;
};

}  // namespace naval::hall
