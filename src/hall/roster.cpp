#include "naval/hall/roster.hpp"

namespace naval::hall {

PlayerPtr Roster::find(PlayerId id) const {
  const Lock lock(mutex_);
  const auto found = players_.find(id);
  return found == players_.end() ? nullptr : found->second.lock();
}

PlayerPtr Roster::obtain(PlayerId id, const std::string& name, const std::string& nick) {
  const Lock lock(mutex_);
  auto& entry = players_[id];
  if (PlayerPtr known = entry.lock()) return known;
  PlayerPtr made(new Player(id, name, nick), [this](Player* gone) {
    forget(gone->id);
    delete gone;
  });
  made->is_program = programs.has(name);
  entry = made;
  return made;
}

void Roster::forget(PlayerId id) {
  const Lock lock(mutex_);
  // They may have come back already, as a new object.
  if (const auto found = players_.find(id); found != players_.end() && found->second.expired())
    players_.erase(found);
}

std::vector<PlayerPtr> Roster::connected(PlayerId after, std::size_t most) const {
  std::vector<PlayerPtr> players;
  while (players.size() < most) {
    PlayerPtr player;
    {
      const Lock lock(mutex_);
      const auto next = players_.upper_bound(after);
      if (next == players_.end()) break;
      after = next->first;
      player = next->second.lock();
    }
    if (player && player->connected()) players.push_back(std::move(player));
  }
  return players;
}

Presence Roster::presence_of(PlayerId id) const {
  const PlayerPtr player = find(id);
  return player ? player->presence() : Presence::offline;
}

void Roster::announce_presence(Player& player) {
  const Lock lock(player.announcing);
  const Presence presence = player.presence();
  const Presence before = std::exchange(player.announced, presence);
  if (before == presence) return;
  online_ += (before == Presence::offline ? 1 : 0) - (presence == Presence::offline ? 1 : 0);
  for (const PlayerId id : player.friends()) {
    if (const PlayerPtr other = find(id)) other->tell({}, PresenceChanged{player.name(), presence});
  }
}

}  // namespace naval::hall
