#pragma once

#include <unordered_map>
#include <vector>

#include "naval/hall/player.hpp"

namespace naval::hall {

// Finds the players who are in memory, and keeps their friends told of where they are.
class Roster {
 public:
  PlayerPtr find(PlayerId id) const;
  // The player stays in memory for as long as anyone holds the pointer.
  PlayerPtr obtain(PlayerId id, const std::string& name);
  std::vector<PlayerPtr> connected() const;

  Presence presence_of(PlayerId id) const;
  void set_presence(Player& player, Presence presence);
  // After it is stored. `state` is as `player` sees it, and the other is told.
  void set_friendship(Player& player, PlayerId other, store::Friendship state);

 private:
  void forget(PlayerId id);

  Mutex announcing_;  // so that friends hear of changes in the order in which they happen
  mutable Mutex mutex_;
  std::unordered_map<PlayerId, std::weak_ptr<Player>> players_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
