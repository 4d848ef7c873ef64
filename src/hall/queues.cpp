#include "naval/hall/queues.hpp"

#include <algorithm>

namespace naval::hall {

Queues::Reservation Queues::reserve(const std::string& queue, const PlayerPtr& player,
                                    const std::function<bool(const Player&)>& avoid, int seats,
                                    const std::function<std::optional<MatchId>()>& open) {
  const auto unwelcome = [&](const PlayerPtr& other) {
    return other == player || avoid(*other) || kept_apart(*player, *other);
  };
  const Lock lock(mutex_);
  for (auto entry = waiting_.lower_bound({queue, {}}); entry != waiting_.end() && entry->first.first == queue;
       ++entry) {
    Waiting& room = entry->second;
    if (std::ssize(room.seated) + std::ssize(room.coming) >= room.seats_for_people) continue;
    if (std::ranges::any_of(room.seated, unwelcome) || std::ranges::any_of(room.coming, unwelcome)) continue;
    room.coming.push_back(player);
    return {*this, queue, player, entry->first.second};
  }
  const auto opened = open();
  if (opened) waiting_[{queue, *opened}] = {.seats_for_people = seats, .coming = {player}};
  return {*this, queue, player, opened};
}

std::optional<MatchId> Queues::room_of(const std::string& queue, const PlayerPtr& player) {
  const Lock lock(mutex_);
  for (auto entry = waiting_.lower_bound({queue, {}}); entry != waiting_.end() && entry->first.first == queue;
       ++entry) {
    if (std::ranges::count(entry->second.seated, player) > 0) return entry->first.second;
  }
  return std::nullopt;
}

Queues::Reservation::~Reservation() {
  const Lock lock(queues.mutex_);
  if (const auto entry = queues.waiting_.find({queue, room.value_or(MatchId{})});
      entry != queues.waiting_.end())
    std::erase(entry->second.coming, player);
}

void Queues::put(const std::string& queue, const Party& room) {
  if (queue.empty()) return;
  const Lock lock(mutex_);
  Waiting& waiting = waiting_[{queue, room.id}];
  waiting.seats_for_people = room.seats;
  waiting.seated.clear();
  for (const Sitter& sitter : room.sitters) {
    sitter.bot ? void(--waiting.seats_for_people) : waiting.seated.push_back(sitter.who.player);
    std::erase(waiting.coming, sitter.who.player);
  }
}

void Queues::remove(const std::string& queue, MatchId room) {
  const Lock lock(mutex_);
  waiting_.erase({queue, room});
}

}  // namespace naval::hall
