// Whole games between computer players, refereed by the real rules.
#pragma once

#include <chrono>
#include <functional>

#include "naval/bot/player.hpp"

namespace naval::bench {

using Shooter = std::function<game::Cell(const game::View&, Random&)>;

Shooter shooter_of(bot::Level level);

// The plain probability player of `duel`, which expects a random fleet and never looks ahead.
game::Cell likeliest_shot(const game::View& view, Random& random);

// What one player's shots took of the processor.
struct Effort {
  int shots = 0;
  std::chrono::nanoseconds time{};
  std::chrono::nanoseconds slowest{};

  void add(const Effort& other);
};

// Fires until the whole fleet is sunk, in `duel` or `solo`.
Effort sink(const game::Rules& mode, const game::Fleet& fleet, const Shooter& shooter, Random& random);

struct Contest {
  double win = 0;  // 1 for a first place, divided among those who share it
  Effort effort;
};

// One player, in a random seat, against others of one level.
Contest contest(const game::Rules& mode, int seats, bot::Level level, bot::Level others, Random& random);

game::Fleet solo_fleet(Random& random);

// A `duel` fleet with every cell on the rim, each such fleet equally likely.
game::Fleet rim_fleet(Random& random);

}  // namespace naval::bench
