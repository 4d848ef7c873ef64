#pragma once

#include "naval/base/random.hpp"
#include "naval/base/scheduler.hpp"
#include "naval/base/worker_pool.hpp"
#include "naval/hall/rate_limit.hpp"
#include "naval/hall/roster.hpp"
#include "naval/hall/settings.hpp"
#include "naval/store/store.hpp"

namespace naval::hall {

// What all parts of the hall work with.
struct Services {
  Services(const Settings& settings, store::Store& store, const Clock& clock, Random& random);

  // Counts a chat line, an invitation or a friend request. Throws Refusal (slow_down).
  void count_message(const Player& sender) { messages.take(std::to_string(number(sender.id))); }
  // Once the player has had the result of their last match.
  void note_result_seen(const PlayerPtr& player);

  const Settings settings;
  store::Store& store;
  const Clock& clock;
  Random& random;
  Roster roster;
  RateLimit messages;
  Scheduler scheduler;
  WorkerPool bots;
};

}  // namespace naval::hall
