#pragma once

#include <set>

#include "naval/bot/coach.hpp"
#include "naval/hall/costly_work.hpp"
#include "naval/hall/services.hpp"

namespace naval::hall {

// The queue for the coach, who works on every core that has nothing else to do. Those who ask about one
// match share one answer, and recent answers are kept.
class Coaching {
 public:
  static constexpr std::size_t answers_kept = 1000;

  explicit Coaching(Services& services)
      : costly_(services.settings, services.clock,
                {.what = "house-rule matches and solos to analyse", .at_once = 200, .per_second = 2}),
        coach_(services.settings, {"coach", usable_cores(), usable_cores(), WorkerPool::Priority::low}) {}

  // Throws Refusal (slow down).
  bot::Analysis analysis_of(const Party& party, const Origin& origin,
                            const std::function<bot::Analysis()>& analyse);
  void stop() { coach_.stop(); }

 private:
  Mutex mutex_;
  Condition answered_;
  std::set<MatchId> queued_ GUARDED_BY(mutex_);
  std::map<MatchId, bot::Analysis> answers_ GUARDED_BY(mutex_);
  std::deque<MatchId> oldest_first_ GUARDED_BY(mutex_);
  Allowance costly_;  // each is as much work as a hundred duels
  CostlyWork coach_;
};

}  // namespace naval::hall
