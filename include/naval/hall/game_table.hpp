#pragma once

#include <unordered_map>

#include "naval/hall/match.hpp"

namespace naval::hall {

// The started matches that are in memory: never two of one number, since a match is found here for as long
// as anyone holds it. Its lock is held for a look-up and no longer.
class GameTable {
 public:
  GameTable() = default;
  GameTable(const GameTable&) = delete;
  ~GameTable();

  MatchPtr find(MatchId id) const;
  // Finds it, or makes it. Others who want it meanwhile wait for that.
  MatchPtr obtain(MatchId id, const std::function<MatchPtr()>& make);
  // Holds it, or with null lets go of it. The caller holds it too.
  void keep(MatchId id, MatchPtr match);
  // As it is destroyed.
  void forget(MatchId id);

 private:
  struct Entry {
    std::weak_ptr<Match> match;
    MatchPtr kept;
    bool being_made = false;
  };

  mutable Mutex mutex_;
  Condition made_;
  std::unordered_map<MatchId, Entry> entries_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
