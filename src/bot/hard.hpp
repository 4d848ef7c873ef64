// The level that plays by the chance of each cell.
#pragma once

#include "naval/base/random.hpp"
#include "naval/game/view.hpp"

namespace naval::bot {

game::Cell hard_shot(const game::View& view, Random& random);

// A `duel` fleet that is slow to find for a player who expects a random one, and has no habit worth learning.
game::Fleet elusive_fleet(Random& random);

}  // namespace naval::bot
