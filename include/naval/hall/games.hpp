#pragma once

#include "naval/hall/rooms.hpp"

namespace naval::hall {

// All the seats that a player holds. Those in slow matches are known from the store, without waking any.
class Games {
 public:
  static constexpr int most_slow_seats = 50;

  Games(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {}

  // Those that wait for the player first, then those with the least time left.
  std::vector<HeldGame> of(const Player& player);
  // How many slow matches wait for them.
  int due(const Player& player);
  // Throws Refusal unless the asker may take one more seat in a match with this clock.
  void require_room_for(const Asker& asker, Seconds clock);

 private:
  std::vector<HeldGame> held(const Player& player, bool only_slow);

  Services& services_;
  Rooms& rooms_;
};

}  // namespace naval::hall
