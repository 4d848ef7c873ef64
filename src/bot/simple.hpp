// The levels that play by rules of thumb, in every mode.
#pragma once

#include "naval/base/random.hpp"
#include "naval/game/view.hpp"

namespace naval::bot {

// Fires at random, and around what it has hit.
game::Cell easy_shot(const game::View& view, Random& random);

// Fires on one colour of a chessboard, and follows lines of hits.
game::Cell normal_shot(const game::View& view, Random& random);

// The cells worth a shot: never empty while the viewer has one to take.
game::CellSet fresh_cells(const game::View& view);

}  // namespace naval::bot
