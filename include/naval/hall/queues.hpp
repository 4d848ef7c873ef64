#pragma once

#include <functional>

#include "naval/hall/party.hpp"

namespace naval::hall {

// The rooms that wait for players, oldest first, in named queues: one for each kind of public match, and
// one for each rematch. A seat is reserved here before it is taken, so that two who ask at once are sent to
// the same room, though no room is locked meanwhile.
class Queues {
 public:
  // It ends once the player has the seat, or has failed to take it.
  struct Reservation {
    ~Reservation();

    Queues& queues;
    const std::string& queue;
    const PlayerPtr& player;
    const std::optional<MatchId> room;
  };

  // In a room that has a seat for the player, and neither them nor anyone whom they must be kept from or
  // `avoid`; or else in the one of that many seats that `open` makes, if it does.
  [[nodiscard]] Reservation reserve(const std::string& queue, const PlayerPtr& player,
                                    const std::function<bool(const Player&)>& avoid, int seats,
                                    const std::function<std::optional<MatchId>()>& open);
  // The first room of a short queue in which they sit.
  std::optional<MatchId> room_of(const std::string& queue, const PlayerPtr& player);

  // These two do nothing for a queue with no name.
  void put(const std::string& queue, const Party& room);
  void remove(const std::string& queue, MatchId room);

 private:
  struct Waiting {
    int seats_for_people = 0;
    std::vector<PlayerPtr> seated;
    std::vector<PlayerPtr> coming;
  };

  Mutex mutex_;
  std::map<std::pair<std::string, MatchId>, Waiting> waiting_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
