#pragma once

#include "naval/base/random.hpp"
#include "naval/base/scheduler.hpp"
#include "naval/hall/directory.hpp"
#include "naval/hall/match_numbers.hpp"
#include "naval/hall/rate_limit.hpp"
#include "naval/hall/roster.hpp"
#include "naval/hall/settings.hpp"

namespace naval::hall {

// What all parts of the hall work with.
struct Services {
  Services(const Settings& settings, store::Store& store, const Clock& clock, Random& random);

  // The store may outlive the hall's threads, but must not call them.
  ~Services() { store.stop(); }

  // Counts a chat line, an invitation or a friend request. Throws Refusal (slow down).
  void count_message(const Player& sender) { messages.take(std::to_string(number(sender.id))); }
  // Once the player has had the result of their last match.
  void note_result_seen(const PlayerPtr& player);
  // For a task that may wait for the disk, which the scheduler's own thread must not.
  Scheduler::Timer run_errand_at(Instant when, std::function<void()> errand);

  Timestamp time_of_day(Instant when) const;
  Instant instant_of(Timestamp time) const { return clock.now() + (time - clock.timestamp()); }
  // A stored deadline as it counts: at least an hour after the server started, or last failed to store.
  Instant slow_deadline(Timestamp stored);

  const Settings settings;
  store::Store& store;
  const Clock& clock;
  Random& random;
  Roster roster;
  Directory directory;
  MatchNumbers numbers{store};
  RateLimit messages;
  Scheduler scheduler{clock};
  WorkerPool errands{"errands", 8};  // they mostly wait, and those that wait together share a commit
  WorkerPool bots;
  // These take over from the store's writer. A match has one job at a time in each, for whichever thread is
  // free, so a slow one holds up no other.
  WorkerPool delivery;
  WorkerPool watchers{"watchers", 2, WorkerPool::Priority::low};

 private:
  Mutex mutex_;
  Instant last_outage_ GUARDED_BY(mutex_) = clock.now();
  std::uint64_t failures_seen_ GUARDED_BY(mutex_) = 0;
};

}  // namespace naval::hall
