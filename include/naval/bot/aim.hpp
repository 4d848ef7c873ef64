// How `hard` chooses among the likely cells of a `duel`.
//
// The likeliest cell is not always the best: the game lasts until the last ship is found, so a shot is also
// worth what its miss leaves behind. Each likely cell is described by some traits, and the one whose traits
// weigh most is taken. The weights were learnt from play, by `naval-bench train`.
#pragma once

#include <vector>

#include "naval/bot/counting.hpp"

namespace naval::bot {

inline constexpr int trait_count = 32;
inline constexpr int situation_count = 13;

// The first is the logarithm of the cell's chance.
using Traits = std::array<float, trait_count>;
using Weights = std::array<Traits, situation_count>;

struct Prospect {
  game::Cell cell;
  Traits traits;

  float worth(const Traits& weights) const;
};

// Which ships are afloat and whether one is hit, roughly. Each situation has its own weights.
int situation_of(const Knowledge& known);

// Never empty.
std::vector<Prospect> prospects_of(const Knowledge& known, const CountedOdds& odds);

extern const Weights learnt_weights;

}  // namespace naval::bot
