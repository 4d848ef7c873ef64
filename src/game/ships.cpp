#include "naval/game/ships.hpp"

#include <algorithm>
#include <array>

#include "naval/game/refusal.hpp"

namespace naval::game {
namespace {

Ship ship_between(Cell from, Cell to) {
  Ship ship;
  for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
    for (int col = std::min(from.col, to.col); col <= std::max(from.col, to.col); ++col) ship.add({row, col});
  }
  return ship;
}

int count_straight_placements(Grid grid, int size) {
  const int across = grid.rows * (grid.cols - size + 1);
  return size == 1 ? across : across + (grid.rows - size + 1) * grid.cols;
}

Ship nth_straight_placement(Grid grid, int size, int position) {
  const int in_a_row = grid.cols - size + 1;
  if (position < grid.rows * in_a_row) {
    const Cell from(position / in_a_row, position % in_a_row);
    return ship_between(from, {from.row, from.col + size - 1});
  }
  position -= grid.rows * in_a_row;
  const Cell from(position / grid.cols, position % grid.cols);
  return ship_between(from, {from.row + size - 1, from.col});
}

}  // namespace

std::vector<Ship> straight_placements(Grid grid, int size) {
  std::vector<Ship> placements(count_straight_placements(grid, size));
  int position = 0;
  for (Ship& ship : placements) ship = nth_straight_placement(grid, size, position++);
  return placements;
}

std::vector<Ship> tee_placements(Grid grid) {
  std::vector<Ship> placements;
  for (int top = 0; top + 3 <= grid.rows; ++top) {
    for (int left = 0; left + 3 <= grid.cols; ++left) {
      const auto across = [&](int row) { return ship_between({top + row, left}, {top + row, left + 2}); };
      const auto down = [&](int col) { return ship_between({top, left + col}, {top + 2, left + col}); };
      placements.insert(placements.end(),
                        {across(0) | down(1), across(2) | down(1), down(0) | across(1), down(2) | across(1)});
    }
  }
  return placements;
}

Fleet deal_straight_fleet(Grid grid, std::span<const int> sizes, Touching touching, Random& random) {
  // Trying only the clashing ship again would favour some fleets, so a clash starts the whole deal again.
  Fleet fleet;
  CellSet taken;
  while (fleet.size() < sizes.size()) {
    const int size = sizes[fleet.size()];
    const Ship ship = nth_straight_placement(grid, size, random.below(count_straight_placements(grid, size)));
    if (ship.overlaps(taken)) {
      fleet.clear();
      taken = {};
    } else {
      fleet.push_back(ship);
      taken |= touching == Touching::allowed ? ship : ship.with_neighbours();
    }
  }
  return fleet;
}

Cell random_cell(CellSet cells, Random& random) {
  return cells.nth(random.below(cells.size()));
}

Fleet place_fleet(const Mode& mode, std::span<const ShipEnds> ships) {
  std::vector<int> wanted = mode.ship_sizes(mode.usual_seats());
  Fleet fleet;
  for (const auto [from, to] : ships) {
    const std::string name = to_text(from) + '-' + to_text(to);
    if (!mode.grid.contains(from) || !mode.grid.contains(to)) throw Refusal(Fault::ship_off_the_board, name);
    if (from.row != to.row && from.col != to.col) throw Refusal(Fault::ship_not_straight, name);
    const Ship ship = ship_between(from, to);
    const auto size = std::ranges::find(wanted, ship.size());
    if (size == wanted.end()) throw Refusal(Fault::ship_wrong_size, name, ship.size());
    if (ship.overlaps(cells_of(fleet))) throw Refusal(Fault::ships_overlap, name);
    wanted.erase(size);
    fleet.push_back(ship);
  }
  if (!wanted.empty()) throw Refusal(Fault::ship_missing, {}, wanted.front());
  return fleet;
}

}  // namespace naval::game
