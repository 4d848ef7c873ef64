#pragma once

#include <map>
#include <string>
#include <vector>

#include "naval/base/adjustable.hpp"
#include "naval/base/clock.hpp"
#include "naval/base/mutex.hpp"

namespace naval::hall {

// At most so many of something, for each key, in any stretch of time of the given length.
class RateLimit {
 public:
  // 0 lifts the limit.
  RateLimit(const Clock& clock, Adjustable<int> most, Millis window)
      : clock_(clock), most_(std::move(most)), window_(window) {}

  // These two throw Refusal (slow down) at the limit.
  void check(const std::string& key);
  void take(const std::string& key, int times_the_limit = 1);
  // Counts one, even past the limit.
  void count(const std::string& key);

  void forget_old();

 private:
  void refuse_if_full(std::vector<Instant>& times, std::int64_t most) const;

  const Clock& clock_;
  const Adjustable<int> most_;
  const Millis window_;
  Mutex mutex_;
  std::map<std::string, std::vector<Instant>> recent_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
