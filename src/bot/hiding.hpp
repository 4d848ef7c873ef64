// Where `hard` puts its own ships.
#pragma once

#include "naval/base/random.hpp"
#include "naval/game/rules.hpp"

namespace naval::bot {

// A fleet that is slow to find for a player who expects a random one, where the rules give a way.
game::Fleet hide_fleet(const game::Rules& rules, Random& random);

}  // namespace naval::bot
