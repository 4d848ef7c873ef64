#include "naval/game/ships.hpp"

#include <algorithm>

#include "naval/game/refusal.hpp"

namespace naval::game {
namespace {

Fleet deal_evenly(const Rules& rules, std::span<const Shape> shapes, Random& random) {
  // Trying only the clashing ship again would favour some fleets, so a clash starts the whole deal again.
  Fleet fleet;
  CellSet taken;
  while (fleet.size() < shapes.size()) {
    const Shape shape = shapes[fleet.size()];
    const Ship ship = nth_placement(rules.grid, shape, random.below(count_placements(rules.grid, shape)));
    if (ship.overlaps(taken)) {
      fleet.clear();
      taken = {};
    } else {
      fleet.push_back(ship);
      taken |= berth(rules, ship);
    }
  }
  return fleet;
}

Fleet deal_largest_first(const Rules& rules, Random& random) {
  Fleet fleet;
  CellSet taken;
  for (const Shape shape : rules.fleet) {
    auto places = placements(rules.grid, shape);
    std::erase_if(places, [&](Ship ship) { return ship.overlaps(taken); });
    if (places.empty()) return deal_largest_first(rules, random);
    fleet.push_back(places[random.below(static_cast<int>(places.size()))]);
    taken |= berth(rules, fleet.back());
  }
  return fleet;
}

// The long ships of all seats are one deal, so that no seat has the pick of the board.
std::vector<Fleet> deal_side_by_side(const Rules& rules, int seats, Random& random) {
  const Shapes each = rules.fleet_for(seats);
  std::vector<Shape> long_ones;
  for (const Shape shape : each) {
    if (shape > 1) long_ones.insert(long_ones.end(), seats, shape);
  }
  Fleet ships = deal_evenly(rules, long_ones, random);
  for (int count = each.size() * seats; std::ssize(ships) < count;) {
    ships.push_back({random_cell(rules.grid.cells() - berth(rules, cells_of(ships)), random)});
  }
  std::vector<Fleet> fleets(seats);
  for (std::size_t ship = 0; ship < ships.size(); ++ship) fleets[ship % seats].push_back(ships[ship]);
  return fleets;
}

}  // namespace

Fleet deal_fleet(const Rules& rules, Random& random) {
  return deal_evenly(rules, rules.fleet, random);
}

Layout deal(const Rules& rules, std::vector<Fleet> fleets, Random& random) {
  const int seats = static_cast<int>(fleets.size());
  if (rules.solitary()) return {.fleets = {deal_largest_first(rules, random)}};
  Layout layout{rules.deals_on_sitting() ? std::move(fleets) : deal_side_by_side(rules, seats, random)};
  if (rules.pace == Rules::Pace::turns) layout.first = random.below(seats);
  CellSet free = rules.grid.cells();
  for (const Fleet& fleet : layout.fleets) free -= cells_of(fleet);
  while (layout.bombs.size() < rules.bombs) layout.bombs.add(random_cell(free - layout.bombs, random));
  return layout;
}

Layout deal_layout(const Rules& rules, int seats, Random& random) {
  std::vector<Fleet> fleets(seats);
  if (rules.deals_on_sitting()) std::ranges::generate(fleets, [&] { return deal_fleet(rules, random); });
  return deal(rules, std::move(fleets), random);
}

Cell random_cell(CellSet cells, Random& random) {
  return cells.nth(random.below(cells.size()));
}

Fleet place_fleet(const Rules& rules, std::span<const ShipEnds> ships) {
  std::vector<Shape> wanted(rules.fleet.begin(), rules.fleet.end());
  Fleet fleet;
  for (const ShipEnds ends : ships) {
    const auto refusal = [&](BadShip::Why why) { return Refusal(BadShip{why, ends}); };
    const auto [from, to] = ends;
    if (!rules.grid.contains(from) || !rules.grid.contains(to)) throw refusal(BadShip::off_the_board);
    if (from.row != to.row && from.col != to.col) throw refusal(BadShip::not_straight);
    const Ship ship = ship_between(from, to);
    const auto shape = std::ranges::find(wanted, ship.size());
    if (shape == wanted.end() || *shape == tee) throw refusal(BadShip::wrong_size);
    if (berth(rules, ship).overlaps(cells_of(fleet))) throw refusal(BadShip::overlaps);
    wanted.erase(shape);
    fleet.push_back(ship);
  }
  if (!wanted.empty()) throw Refusal(MissingShip{size_of(wanted.front())});
  return fleet;
}

}  // namespace naval::game
