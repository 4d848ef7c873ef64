#pragma once

#include "naval/hall/accounts.hpp"

namespace naval::hall {

// What comes due with time alone: tokens lapse, old chat goes, and abandoned solos end.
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
  void clear_old_chat();

  Services& services_;
  Matches& matches_;
  Accounts& accounts_;
  Passwords& passwords_;
  // Rooms up to this number that are not stored were lost when the server last stopped.
  std::optional<MatchId> lost_up_to_ = services_.store.read(store::highest_match_number);
  std::optional<Instant> last_roll_call_;
  std::atomic<bool> stopping_ = false;
  WorkerPool worker_{"housekeeping", 1};
};

}  // namespace naval::hall
