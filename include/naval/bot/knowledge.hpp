#pragma once

#include <array>
#include <vector>

#include "naval/game/view.hpp"

namespace naval::bot {

// The inner loops know only boards up to this size, whose cells fit in one integer.
inline constexpr int side = 10;
inline constexpr int most_cells = side * side;
using Bits = __uint128_t;

constexpr int index_of(game::Cell cell) {
  return cell.row * side + cell.col;
}
constexpr game::Cell cell_at(int index) {
  return {index / side, index % side};
}
constexpr Bits bits_of(const game::CellSet& cells) {
  Bits bits = 0;
  for (int row = 0; row < side; ++row)
    bits |= Bits{(cells.words()[row / 4] >> (row % 4 * game::largest_side)) % (1 << side)} << (row * side);
  return bits;
}
constexpr game::CellSet cells_at(Bits bits) {
  game::CellSet::Words words{};
  for (int row = 0; row < side; ++row)
    words[row / 4] |= static_cast<std::uint64_t>(bits >> (row * side)) % (1 << side)
                      << (row % 4 * game::largest_side);
  return game::CellSet::from_words(words);
}

// A number for each cell, by `index_of`.
using CellMap = std::array<float, most_cells>;

// What a shooter knows about the one fleet that it is looking for.
struct Knowledge {
  enum class Rules {
    duel,  // straight ships that may touch, a sinking shows the ship, and every fleet is equally likely
    solo,  // the ship of five is a T, none touch, no sinking is told, and the largest are dealt first
  };

  game::Grid grid;
  Rules rules = Rules::duel;
  std::vector<int> afloat;  // the sizes of the ships not known to be sunk, largest first
  game::Fleet sunk;
  game::CellSet clear;  // no ship afloat is here
  game::CellSet hits;   // on ships not known to be sunk

  // Before the first shot, in `solo`, `duel` or a `minefield` for two.
  static Knowledge at_start(const game::Rules& mode);
  // Of the viewer's target, in those same games.
  static Knowledge from(const game::View& view);

  // `sunk_ship` is empty unless the shot was told to have sunk it.
  void learn(game::Cell cell, bool hit, game::Ship sunk_ship = {});
  game::CellSet untried() const { return grid.cells() - clear - hits; }
};

}  // namespace naval::bot
