#include "naval/hall/game_table.hpp"

#include <algorithm>

namespace naval::hall {

MatchPtr GameTable::find(MatchId id) const {
  const Lock lock(mutex_);
  const auto found = matches_.find(id);
  return found == matches_.end() ? nullptr : found->second;
}

MatchPtr GameTable::add(const MatchPtr& match) {
  const MatchId id = match->id();
  const Lock lock(mutex_);
  return matches_.try_emplace(id, match).first->second;
}

void GameTable::remove(MatchId id) {
  decltype(matches_)::node_type gone;  // freed after the lock
  const Lock lock(mutex_);
  gone = matches_.extract(id);
}

std::vector<MatchPtr> GameTable::newest_first() const {
  std::vector<MatchPtr> all;
  {
    const Lock lock(mutex_);
    all.reserve(matches_.size());
    for (const auto& entry : matches_) all.push_back(entry.second);
  }
  std::ranges::sort(all, std::greater(), &Match::id);
  return all;
}

}  // namespace naval::hall
