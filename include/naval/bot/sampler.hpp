// The chance of each cell, from whole fleets drawn at random among those that fit all that is known.
#pragma once

#include "naval/base/random.hpp"
#include "naval/bot/knowledge.hpp"

namespace naval::bot {

// Both are 0 for cells that were tried.
struct SampledOdds {
  CellMap hit{};
  CellMap touch{};  // of being water that touches a ship; only under the rules of solo
};

// The error shrinks with the square root of `fleets`, and the work is bounded by it.
SampledOdds sample_odds(const Knowledge& known, int fleets, Random& random);

// The first in reading order among equals.
game::Cell best_of(const CellMap& scores, game::CellSet among);

}  // namespace naval::bot
