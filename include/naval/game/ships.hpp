// The shapes of ships, and ways of putting them on a board.
#pragma once

#include <span>
#include <vector>

#include "naval/base/random.hpp"
#include "naval/game/layout.hpp"
#include "naval/game/mode.hpp"

namespace naval::game {

enum class Touching { allowed, forbidden };

// Every way in which a straight ship fits on the board, each once.
std::vector<Ship> straight_placements(Grid grid, int size);

// Every way in which a T, a bar of three with a stem of two, fits on the board.
std::vector<Ship> tee_placements(Grid grid);

// Straight ships of these sizes, in this order, with every legal fleet equally likely.
Fleet deal_straight_fleet(Grid grid, std::span<const int> sizes, Touching touching, Random& random);

Cell random_cell(CellSet cells, Random& random);

struct ShipEnds {
  Cell from;
  Cell to;
};

// The fleet that a player asks for, in any order of ships. Throws Refusal, which names the ship.
Fleet place_fleet(const Mode& mode, std::span<const ShipEnds> ships);

}  // namespace naval::game
