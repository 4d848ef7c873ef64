#pragma once

#include <map>

#include "naval/base/mutex.hpp"
#include "naval/hall/origin.hpp"
#include "naval/hall/settings.hpp"

namespace naval::hall {

// So many of something at once for each address, and then so many a second. It grows with
// `Settings::address_share`, and is lifted with it.
class Allowance {
 public:
  struct Terms {
    std::string_view what;  // for the log
    int at_once;
    int per_second;
  };

  Allowance(const Settings& settings, const Clock& clock, Terms terms)
      : settings_(settings), clock_(clock), terms_(terms) {}

  // Throws Refusal (slow down) if there is none left.
  void take(const Origin& origin);
  void give_back(const Origin& origin);
  // Takes one that may be yet to come, and returns how long that is.
  Millis book(const Origin& origin) { return spend(origin, true); }

 private:
  Millis spend(const Origin& origin, bool even_ahead);

  const Settings& settings_;
  const Clock& clock_;
  const Terms terms_;
  Mutex mutex_;
  std::map<std::string, Instant> whole_again_at_ GUARDED_BY(mutex_);
  Instant next_sweep_ GUARDED_BY(mutex_){};
};

}  // namespace naval::hall
