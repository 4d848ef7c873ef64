// What a shooter knows of the other board under any house rules, and where that leaves the ships.
#pragma once

#include <array>
#include <vector>

#include "naval/game/view.hpp"

namespace naval::bot {

// A number for each cell of the largest board, by `Cell::index`.
using BoardMap = std::array<float, game::largest_side * game::largest_side>;

inline constexpr int shape_count = game::vee + 1;
template <typename Value>
using ByShape = std::array<Value, shape_count>;

// One way in which a ship can lie.
struct Place {
  game::Shape shape;
  int rotation;
  game::Cell corner;  // the top left of the box around it
  game::Ship cells;
  game::CellSet ring;  // the cells that touch it
};

// On the largest board.
const std::vector<Place>& places_of(game::Shape shape);

struct Chart {
  explicit Chart(const game::Rules& rules);
  // Of the viewer's target.
  explicit Chart(const game::View& view);

  void learn(const game::Shot& shot);
  int ships() const;
  // Every place that a ship afloat could have, were it the only one.
  std::vector<const Place*> places() const;

  bool touch;
  ByShape<int> afloat{};
  game::CellSet untried;
  game::CellSet open;  // untried, and not kept empty by a sunk ship
  game::CellSet hits;  // on ships afloat
};

}  // namespace naval::bot
