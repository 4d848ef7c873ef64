#include "naval/hall/coaching.hpp"

namespace naval::hall {

bot::Analysis Coaching::analysis_of(const Party& party, const Origin& origin,
                                    const std::function<bot::Analysis()>& analyse) {
  const MatchId match = party.id;
  const Lock lock(mutex_);
  while (queued_.contains(match)) answered_.wait(mutex_);
  if (const auto known = answers_.find(match); known != answers_.end()) return known->second;

  queued_.insert(match);
  bot::Analysis analysis;
  std::exception_ptr failure;
  try {
    const Unlock unlock(mutex_);
    coach_.run(origin, party.rules().plays_like(game::duel) ? nullptr : &costly_,
               [&] { analysis = analyse(); });
  } catch (...) {
    failure = std::current_exception();
  }
  queued_.erase(match);
  answered_.notify_all();
  if (failure) std::rethrow_exception(failure);
  if (answers_.size() == answers_kept) {
    answers_.erase(oldest_first_.front());
    oldest_first_.pop_front();
  }
  answers_.emplace(match, analysis);
  oldest_first_.push_back(match);
  return analysis;
}

}  // namespace naval::hall
