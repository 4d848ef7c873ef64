#include "naval/hall/coaching.hpp"

namespace naval::hall {

std::optional<bot::Analysis> Coaching::recent(MatchId match) const {
  for (const auto& [known, analysis] : recent_) {
    if (known == match) return analysis;
  }
  return std::nullopt;
}

bot::Analysis Coaching::analysis_of(MatchId match, const std::string& origin,
                                    const std::function<bot::Analysis()>& analyse) {
  constexpr std::size_t answers_kept = 100;
  const Lock lock(mutex_);
  while (!recent(match) && queued_.contains(origin)) place_freed_.wait(mutex_);
  if (auto known = recent(match)) return std::move(*known);

  queued_.insert(origin);
  bot::Analysis analysis;
  std::exception_ptr failure;
  try {
    const Unlock unlock(mutex_);
    analysis = coach_.run(analyse);
  } catch (...) {
    failure = std::current_exception();
  }
  queued_.erase(origin);
  place_freed_.notify_all();
  if (failure) std::rethrow_exception(failure);
  if (recent_.size() == answers_kept) recent_.pop_front();
  recent_.emplace_back(match, analysis);
  return analysis;
}

}  // namespace naval::hall
