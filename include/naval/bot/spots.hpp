// The chance of each place of each ship under any house rules, with every legal fleet equally likely.
//
// Where there are few places, whole fleets are listed or sampled. Otherwise only the ships over the hits are,
// and the others are spread as a mean field: each place weighs as much as the other ships are likely to leave
// it free.
#pragma once

#include "naval/bot/chart.hpp"

namespace naval::bot {

struct Spot {
  const Place* place;
  bool wounded;       // it covers a hit
  double chance = 0;  // that one of the ships of its shape lies here
};

// One for each of `chart.places()`. The same chart gives the same answer. `effort` bounds the work: it is
// about how many times a ship may be tried beside others.
std::vector<Spot> weigh_spots(const Chart& chart, int effort);

// Of a hit; 0 for cells that were tried.
BoardMap chances_of(const Chart& chart, const std::vector<Spot>& spots);

}  // namespace naval::bot
