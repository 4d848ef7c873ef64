#pragma once

#include "naval/hall/accounts.hpp"

namespace naval::hall {

// What comes due with time alone: tokens lapse, and abandoned solos end.
class Housekeeping {
 public:
  Housekeeping(Services& services, Lobby& lobby, Accounts& accounts)
      : services_(services), lobby_(lobby), accounts_(accounts) {}

  void start();
  void stop();

 private:
  void sweep();
  void note_who_is_here();
  void clear_lapsed_tokens();
  void abort_abandoned_solos();

  Services& services_;
  Lobby& lobby_;
  Accounts& accounts_;
  std::optional<Instant> last_roll_call_;
  std::atomic<bool> stopping_ = false;
  WorkerPool worker_{"housekeeping", 1};
};

}  // namespace naval::hall
