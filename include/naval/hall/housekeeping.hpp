#pragma once

#include "naval/hall/moderation.hpp"

namespace naval::hall {

// What comes due with time alone: tokens and measures lapse, old chat and reports go, and abandoned solos
// end.
class Housekeeping {
 public:
  Housekeeping(Services& services, Matches& matches, Accounts& accounts, Passwords& passwords,
               Moderation& moderation)
      : services_(services),
        matches_(matches),
        accounts_(accounts),
        passwords_(passwords),
        moderation_(moderation) {}

  void start();
  void stop();

 private:
  void sweep();
  void note_who_is_here();
  void clear_lapsed_tokens();
  void abort_abandoned_solos();
  void clear_old_chat();
  void clear_old_reports_and_acts();
  void end_bans_on_time(Timestamp next_sweep);

  Services& services_;
  Matches& matches_;
  Accounts& accounts_;
  Passwords& passwords_;
  Moderation& moderation_;
  // Rooms up to this number that are not stored were lost when the server last stopped.
  std::optional<MatchId> lost_up_to_ = services_.store.read(store::highest_match_number);
  std::optional<Instant> last_roll_call_;
  std::atomic<bool> stopping_ = false;
  WorkerPool worker_{"housekeeping", 1};
};

}  // namespace naval::hall
