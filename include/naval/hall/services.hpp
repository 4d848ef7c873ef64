#pragma once

#include "naval/base/fair_pool.hpp"
#include "naval/base/random.hpp"
#include "naval/base/scheduler.hpp"
#include "naval/hall/allowance.hpp"
#include "naval/hall/competitors.hpp"
#include "naval/hall/directory.hpp"
#include "naval/hall/match_numbers.hpp"
#include "naval/hall/match_quota.hpp"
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
  void count_message(const Player& sender) {
    if (settings.limit_messages) messages.take(std::to_string(number(sender.id)));
  }
  // For a query whose cost grows with what is stored, so that one address cannot keep all the readers busy.
  template <typename Query>
  auto read_in_turn(const Origin& origin, Query query) {
    decltype(store.read(query)) found;
    lists.run(origin.queue(), [&] { found = store.read(query); });
    return found;
  }
  // Of a private match or tournament.
  std::string new_code() const { return random.hex(8); }
  // Once the player has had the result of their last match.
  void note_result_seen(const PlayerPtr& player);
  // For a task that may wait for the disk, which the scheduler's own thread must not.
  Scheduler::Timer run_errand_at(Instant when, std::function<void()> errand);

  Timestamp time_of_day(Instant when) const;
  Instant instant_of(Timestamp time) const { return clock.now() + (time - clock.timestamp()); }
  // A stored deadline as it counts: at least an hour after the server started, or last failed to store. After
  // it has stood still, at least as long as that lasted, up to an hour.
  Instant slow_deadline(Timestamp stored);

  const Settings settings;
  store::Store& store;
  const Clock& clock;
  Random& random;
  Roster roster;
  Directory directory;
  Competitors competitors;
  // Also for a room that closes. Called under its lock.
  std::function<void(TournamentId, MatchId)> on_tournament_game_ended;
  std::function<void()> on_ladder_match_ended;
  MatchNumbers numbers{store};
  MatchQuota quota{settings};
  RateLimit messages;
  // Nine computer players answer each bomb, so without this a client could multiply its rate by ten.
  Allowance bot_shots{settings, clock, {.at_once = 2000, .per_second = 2000}};
  Allowance rule_checks{
      settings, clock, {.what = "checks of custom rules", .at_once = 1000, .per_second = 20}};
  Scheduler scheduler{clock};
  WorkerPool errands{"errands", 8};  // they mostly wait, and those that wait together share a commit
  FairPool lists{{.name = "lists", .threads = 2, .for_one = 1}};
  WorkerPool bots;  // in matches where a person is in play
  FairPool playing_out{{"playing out", 2, 1, WorkerPool::Priority::low}};  // the others, and the ladder's
  // These take over from the store's writer. A match has one job at a time in each, for whichever thread is
  // free, so a slow one holds up no other.
  WorkerPool delivery;
  WorkerPool watchers{"watchers", 2, WorkerPool::Priority::low};

 private:
  Mutex mutex_;
  Instant earliest_deadline_ GUARDED_BY(mutex_);
  std::pair<Instant, Timestamp> last_reading_ GUARDED_BY(mutex_){clock.now(), clock.timestamp()};
  std::uint64_t failures_seen_ GUARDED_BY(mutex_) = 0;
};

}  // namespace naval::hall
