#include "naval/hall/roster.hpp"

namespace naval::hall {

PlayerPtr Roster::find(PlayerId id) const {
  const Lock lock(mutex_);
  const auto found = players_.find(id);
  return found == players_.end() ? nullptr : found->second.lock();
}

PlayerPtr Roster::obtain(PlayerId id, const std::string& name) {
  const Lock lock(mutex_);
  auto& entry = players_[id];
  if (PlayerPtr known = entry.lock()) return known;
  PlayerPtr made(new Player(id, name), [this](Player* gone) {
    forget(gone->id);
    delete gone;
  });
  entry = made;
  return made;
}

void Roster::forget(PlayerId id) {
  const Lock lock(mutex_);
  // They may have come back already, as a new object.
  if (const auto found = players_.find(id); found != players_.end() && found->second.expired())
    players_.erase(found);
}

std::vector<PlayerPtr> Roster::connected() const {
  std::vector<PlayerPtr> players;
  {
    const Lock lock(mutex_);
    for (const auto& entry : players_) players.push_back(entry.second.lock());
  }
  std::erase_if(players, [](const PlayerPtr& player) { return !player || !player->connected(); });
  return players;
}

Presence Roster::presence_of(PlayerId id) const {
  const PlayerPtr player = find(id);
  return player ? player->presence.load() : Presence::offline;
}

void Roster::set_presence(Player& player, Presence presence) {
  const Lock lock(announcing_);
  if (player.presence.exchange(presence) == presence) return;
  for (const PlayerId id : player.friends()) {
    if (const PlayerPtr other = find(id)) other->tell({}, PresenceChanged{player.name(), presence});
  }
}

void Roster::set_friendship(Player& player, PlayerId other, store::Friendship state) {
  const Lock lock(announcing_);
  const bool friends = state == store::Friendship::friends;
  player.set_friend(other, friends);
  if (const PlayerPtr in_memory = find(other)) {
    in_memory->set_friend(player.id, friends);
    if (in_memory->blocks(player.id)) return;
    in_memory->tell({}, FriendshipChanged{player.name(), store::mirrored(state)});
  }
}

}  // namespace naval::hall
