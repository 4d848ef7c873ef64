// The chance of each cell under the rules of `duel`, by counting fleets instead of drawing them.
//
// Every way of covering the hits is listed. The ships that are left over are counted one by one, and the
// product is corrected for each pair's chance of overlapping. That is exact for two ships with no hit, close
// otherwise, and free of noise.
#pragma once

#include <optional>

#include "naval/bot/knowledge.hpp"

namespace naval::bot {

// All are 0 for cells that were tried.
struct CountedOdds {
  CellMap hit{};
  CellMap wounded{};                  // of holding a ship that was hit before
  std::array<CellMap, 6> unharmed{};  // by size: of holding a ship that was not
  double fleets = 0;                  // how many fit, with equal ships told apart
  float rim_belief = 0;               // the chance that the owner favours the rim, where that is allowed for
};

// A ship that lies along the rim of the 10×10 board counts as `rim_weight` ships. Nothing if there are too
// many ways of covering the hits to list them quickly, or none.
std::optional<CountedOdds> count_odds(const Knowledge& known, float rim_weight = 1);

// For a `duel` against somebody who may deal at random, or may like the rim: what was seen tells which.
std::optional<CountedOdds> count_odds_warily(const Knowledge& known);

}  // namespace naval::bot
