// The chance of each cell, from whole fleets drawn at random among those that fit all that is known.
#pragma once

#include "naval/base/random.hpp"
#include "naval/bot/knowledge.hpp"

namespace naval::bot {

// 0 for cells that were tried. The error shrinks with the square root of `fleets`, which also bounds the
// work.
CellMap sample_odds(const Knowledge& known, int fleets, Random& random);

// The first in reading order among equals.
game::Cell best_of(const CellMap& scores, game::CellSet among);

}  // namespace naval::bot
