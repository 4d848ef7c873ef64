// Ways of putting ships on a board.
#pragma once

#include <span>
#include <vector>

#include "naval/base/random.hpp"
#include "naval/game/rules.hpp"

namespace naval::game {

// The cells that a ship keeps from the others.
inline CellSet berth(const Rules& rules, Ship ship) {
  return rules.touch ? ship : ship.with_neighbours();
}

// For somebody who sits down, where the rules deal then. Every legal fleet is equally likely.
Fleet deal_fleet(const Rules& rules, Random& random);
// The layout at the start, given a fleet for each seat: those that they sat with, or else empty ones.
Layout deal(const Rules& rules, std::vector<Fleet> fleets, Random& random);
// A layout in which nobody chose anything.
Layout deal_layout(const Rules& rules, int seats, Random& random);

Cell random_cell(CellSet cells, Random& random);

// The fleet that a player asks for, in any order of ships. Throws Refusal, which names the ship.
Fleet place_fleet(const Rules& rules, std::span<const ShipEnds> ships);

}  // namespace naval::game
