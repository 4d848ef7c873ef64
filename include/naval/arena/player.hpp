#pragma once

#include <functional>
#include <string>

#include "naval/bot/player.hpp"
#include "naval/game/ships.hpp"

namespace naval::arena {

// Several threads call these at once.
using Shooter = std::function<std::vector<game::Cell>(const game::View&, Random&)>;
using Dealer = std::function<game::Fleet(const game::Rules&, Random&)>;

// As the server would deal it.
game::Fleet random_fleet(const game::Rules& rules, Random& random);
// With every cell on the rim, each such fleet equally likely. Throws std::domain_error if it finds none.
game::Fleet rim_fleet(const game::Rules& rules, Random& random);

struct Player {
  std::string name;
  Shooter shoot;  // none for a program
  Dealer fleet = random_fleet;
};

Player computer(bot::Level level);

}  // namespace naval::arena
