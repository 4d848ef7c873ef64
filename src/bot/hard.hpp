// The level that plays by the chance of each cell.
#pragma once

#include "naval/base/random.hpp"
#include "naval/game/view.hpp"

namespace naval::bot {

std::vector<game::Cell> hard_order(const game::View& view, int shots, Random& random);

}  // namespace naval::bot
