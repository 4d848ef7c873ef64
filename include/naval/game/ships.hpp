// Ways of putting ships on a board.
#pragma once

#include <span>
#include <vector>

#include "naval/base/random.hpp"
#include "naval/game/rules.hpp"

namespace naval::game {

// The cells that a ship keeps from the others.
inline CellSet berth(const Rules& rules, const Ship& ship) {
  return rules.touch ? ship : ship.with_neighbours();
}

// The same legal fleet each time. Throws Refusal unless the fleet is easily dealt.
Fleet sample_fleet(const Rules& rules);
// For somebody who sits down, where the rules deal then. Every legal fleet is equally likely, or very nearly
// so where ships are crowded. The work is bounded, and it cannot fail if `sample_fleet` does not.
Fleet deal_fleet(const Rules& rules, Random& random);
// The layout at the start, given a fleet for each seat: those that they sat with, or else empty ones.
Layout deal(const Rules& rules, std::vector<Fleet> fleets, Random& random);
// A layout in which nobody chose anything.
Layout deal_layout(const Rules& rules, int seats, Random& random);

Cell random_cell(const CellSet& cells, Random& random);

// A ship as a player names it: A1-A5, C3 or B1+A2+B3. Its cells may be off the board.
struct NamedShip {
  std::vector<Cell> cells;
  bool by_ends = false;

  std::string text() const;
};
std::optional<NamedShip> parse_named_ship(std::string_view word);
// By its ends, if it has two.
NamedShip name_ship(const Ship& ship);
// The arguments of the `place` that asks for this fleet.
std::string placing_text(const Fleet& fleet);

// The fleet that a player asks for, in any order of ships. Throws Refusal, which names the ship.
Fleet place_fleet(const Rules& rules, std::span<const NamedShip> ships);

}  // namespace naval::game
