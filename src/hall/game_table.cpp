#include "naval/hall/game_table.hpp"

namespace naval::hall {

GameTable::~GameTable() {
  decltype(entries_) gone;  // freed after the lock, which each match takes to be forgotten
  const Lock lock(mutex_);
  gone.swap(entries_);
}

MatchPtr GameTable::find(MatchId id) const {
  const Lock lock(mutex_);
  const auto found = entries_.find(id);
  return found == entries_.end() ? nullptr : found->second.match.lock();
}

MatchPtr GameTable::obtain(MatchId id, const std::function<MatchPtr()>& make) {
  MatchPtr match;
  const Lock lock(mutex_);
  while (entries_[id].being_made) made_.wait(mutex_);
  Entry& entry = entries_[id];
  match = entry.match.lock();
  if (match) return match;
  entry.being_made = true;
  std::exception_ptr failure;
  try {
    const Unlock unlock(mutex_);
    match = make();
  } catch (...) {
    failure = std::current_exception();
  }
  made_.notify_all();
  if (failure) {
    entries_.erase(id);
    std::rethrow_exception(failure);
  }
  entry.being_made = false;
  entry.match = match;
  return match;
}

void GameTable::keep(MatchId id, MatchPtr match) {
  const Lock lock(mutex_);
  Entry& entry = entries_[id];
  if (match) entry.match = match;
  entry.kept = std::move(match);
}

void GameTable::forget(MatchId id) {
  const Lock lock(mutex_);
  // It may have been woken again already, as a new object.
  const auto found = entries_.find(id);
  if (found != entries_.end() && found->second.match.expired() && !found->second.being_made)
    entries_.erase(found);
}

}  // namespace naval::hall
