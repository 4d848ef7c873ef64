#pragma once

#include "naval/hall/accounts.hpp"

namespace naval::hall {

// What comes due with time alone: tokens lapse, and abandoned solos end.
class Housekeeping {
 public:
  Housekeeping(Services& services, Matches& matches, Accounts& accounts, Passwords& passwords)
      : services_(services), matches_(matches), accounts_(accounts), passwords_(passwords) {}

  void start();
  void stop();

 private:
  void sweep();
  void note_who_is_here();
  void clear_lapsed_tokens();
  void abort_abandoned_solos();

  Services& services_;
  Matches& matches_;
  Accounts& accounts_;
  Passwords& passwords_;
  std::optional<Instant> last_roll_call_;
  std::atomic<bool> stopping_ = false;
  WorkerPool worker_{"housekeeping", 1};
};

}  // namespace naval::hall
