#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "naval/game/ships.hpp"

namespace naval::bot {

// Chooses at random among scores that are equal but for rounding, so that no two games open alike for sure.
game::Cell draw_best(const auto& score_of, const game::CellSet& among, Random& random) {
  float best = std::numeric_limits<float>::lowest();
  for (const game::Cell cell : among) best = std::max(best, score_of(cell));
  game::CellSet equals;
  for (const game::Cell cell : among) {
    if (score_of(cell) >= best - 1e-4F * std::abs(best)) equals.add(cell);
  }
  return game::random_cell(equals, random);
}

}  // namespace naval::bot
