#include "naval/hall/rate_limit.hpp"

#include <algorithm>

#include "naval/hall/refusal.hpp"

namespace naval::hall {

void RateLimit::refuse_if_full(std::vector<Instant>& times, std::int64_t most) const {
  const Instant now = clock_.now();
  times.erase(times.begin(), std::ranges::upper_bound(times, now - window_));
  if (most == 0 || std::ssize(times) < most) return;
  const Instant room_again = times[times.size() - most] + window_;
  throw Refusal(SlowDown{std::chrono::ceil<Millis>(room_again - now)});
}

void RateLimit::check(const std::string& key) {
  const Lock lock(mutex_);
  if (const auto found = recent_.find(key); found != recent_.end()) refuse_if_full(found->second, most_);
}

void RateLimit::take(const std::string& key, int times_the_limit) {
  if (most_ == 0) return;
  const Lock lock(mutex_);
  auto& times = recent_[key];
  refuse_if_full(times, std::int64_t{most_} * times_the_limit);
  times.push_back(clock_.now());
}

void RateLimit::count(const std::string& key) {
  if (most_ == 0) return;
  const Lock lock(mutex_);
  recent_[key].push_back(clock_.now());
}

void RateLimit::forget_old() {
  const Instant too_old = clock_.now() - window_;
  // One key at a time, so that nobody waits for the whole sweep.
  for (std::string after;;) {
    const Lock lock(mutex_);
    const auto next = recent_.upper_bound(after);
    if (next == recent_.end()) return;
    after = next->first;
    if (next->second.empty() || next->second.back() <= too_old) recent_.erase(next);
  }
}

}  // namespace naval::hall
