#pragma once

#include <deque>
#include <set>
#include <string>

#include "naval/base/ids.hpp"
#include "naval/base/worker_pool.hpp"
#include "naval/bot/coach.hpp"

namespace naval::hall {

// The queue for the coach, who takes a good part of a second for a match. There is one thread, which gives
// way to all others; each address has one place in the queue; and recent answers are kept.
class Coaching {
 public:
  bot::Analysis analysis_of(MatchId match, const std::string& origin,
                            const std::function<bot::Analysis()>& analyse);
  void stop() { coach_.stop(); }

 private:
  std::optional<bot::Analysis> recent(MatchId match) const REQUIRES(mutex_);

  Mutex mutex_;
  Condition place_freed_;
  std::set<std::string> queued_ GUARDED_BY(mutex_);
  std::deque<std::pair<MatchId, bot::Analysis>> recent_ GUARDED_BY(mutex_);
  WorkerPool coach_{"coach", 1, WorkerPool::Priority::low};
};

}  // namespace naval::hall
