#pragma once

#include "naval/hall/game_table.hpp"

namespace naval::hall {

// Starts matches, lets them sleep, and wakes them.
class Matches {
 public:
  struct Spec {
    Party party;  // with the fleets that its sitters have, if they have any
    bool rated = false;
    std::shared_ptr<Watchers> watchers;
    // Called once it is stored and before its start is told, to bring its players to it.
    std::function<void()> on_stored;
  };

  explicit Matches(Services& services) : services_(services) {}

  // The one way in which a match starts. Waits for the disk. `also` is stored with it, or neither is.
  MatchPtr start(Spec spec, const store::Store::Work& also = {});
  // Only if it is in memory.
  MatchPtr find(MatchId id) const { return table_.find(id); }
  // From the store if need be, whether it is under way or has ended. Throws Refusal (no such match).
  MatchPtr wake(MatchId id);
  // Takes up the live matches that were under way when the server stopped, and the computer players' moves.
  void recover();

  // These are for the matches themselves.
  void keep_awake(MatchId id, MatchPtr match);
  // With its clock, unless the store has its deadline.
  void let_sleep(MatchId id, const std::optional<TurnClock>& clock);
  void forget(MatchId id) { table_.forget(id); }

 private:
  // Of a live match that sleeps.
  struct Alarm {
    TurnClock clock;
    Scheduler::Timer timer;
  };

  MatchPtr match_from(store::MatchRecord record);
  Scheduler::Timer rouse_at(Instant when, MatchId id);
  void cancel_alarm(MatchId id) REQUIRES(mutex_);

  Services& services_;
  Mutex mutex_;
  std::map<MatchId, Alarm> alarms_ GUARDED_BY(mutex_);
  GameTable table_;
};

}  // namespace naval::hall
