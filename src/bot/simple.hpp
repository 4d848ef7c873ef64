// The levels that play by rules of thumb, in every mode.
#pragma once

#include "naval/base/random.hpp"
#include "naval/game/view.hpp"

namespace naval::bot {

// Fires at random, and around what it has hit.
std::vector<game::Cell> easy_order(const game::View& view, int shots, Random& random);

// Fires on one colour of a chessboard, and follows lines of hits.
std::vector<game::Cell> normal_order(const game::View& view, int shots, Random& random);

// The cells that the viewer has not tried: never empty while it has a shot to take.
game::CellSet fresh_cells(const game::View& view);

}  // namespace naval::bot
