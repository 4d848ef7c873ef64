#pragma once

#include <unordered_map>
#include <vector>

#include "naval/hall/match.hpp"

namespace naval::hall {

// The started matches that are in memory. Its lock is held for a look-up and no longer.
class GameTable {
 public:
  MatchPtr find(MatchId id) const;
  // Returns the one that is already there, if there is one.
  MatchPtr add(const MatchPtr& match);
  void remove(MatchId id);
  std::vector<MatchPtr> newest_first() const;

 private:
  mutable Mutex mutex_;
  std::unordered_map<MatchId, MatchPtr> matches_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
