#pragma once

#include "naval/hall/player.hpp"
#include "naval/hall/program_names.hpp"

namespace naval::hall {

// Finds the players who are in memory, and keeps their friends told of where they are.
class Roster {
 public:
  PlayerPtr find(PlayerId id) const;
  // The player stays in memory for as long as anyone holds the pointer.
  PlayerPtr obtain(PlayerId id, const std::string& name, const std::string& nick = {});
  // The first few after this one, by id.
  std::vector<PlayerPtr> connected(PlayerId after = {}, std::size_t most = SIZE_MAX) const;
  int online() const { return online_; }

  Presence presence_of(PlayerId id) const;
  // If it has changed. That may be a thousand deliveries, so hold no lock that other matches need.
  void announce_presence(Player& player);

  ProgramNames programs;

 private:
  void forget(PlayerId id);

  std::atomic<int> online_ = 0;
  mutable Mutex mutex_;
  std::map<PlayerId, std::weak_ptr<Player>> players_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
