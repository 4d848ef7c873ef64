#pragma once

#include "naval/game/rules.hpp"

namespace naval::game {

// How a solo game stands, in whole percentages.
struct Progress {
  int shots = 0;
  int hits = 0;
  int fleet_cells = solo.fleet.cells();

  constexpr int accuracy() const { return shots == 0 ? 0 : percent(hits, shots); }
  constexpr int afloat() const { return percent(fleet_cells - hits, fleet_cells); }

 private:
  // Halves round up.
  static constexpr int percent(int part, int whole) { return (200 * part + whole) / (2 * whole); }
};

}  // namespace naval::game
