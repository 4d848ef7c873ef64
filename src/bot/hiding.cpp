#include "hiding.hpp"

#include <algorithm>

#include "bitboard.hpp"
#include "naval/game/ships.hpp"

namespace naval::bot {
namespace {

// For the sea and fleet of a `duel`. It has no habit worth learning.
game::Fleet elusive_fleet(Random& random) {
  // A place on the rim is listed several times, and most often for the small ships, which are found last.
  static const std::vector<std::vector<game::Ship>> places = [] {
    std::vector<std::vector<game::Ship>> by_ship;
    for (const int size : game::duel.ship_sizes(2)) {
      auto& listed = by_ship.emplace_back();
      for (const game::Ship ship : game::straight_placements(game::duel.grid, size)) {
        const int along_rim = size == 2 ? 16 : size == 3 ? 5 : 2;
        const int copies = (bits_of(ship) & ~rim) == 0 ? along_rim : (bits_of(ship) & rim) != 0 ? 2 : 1;
        listed.insert(listed.end(), copies, ship);
      }
    }
    return by_ship;
  }();

  // No two lie side by side, or shots around one would find the other.
  game::Fleet fleet;
  while (fleet.size() < places.size()) {
    const auto& listed = places[fleet.size()];
    const game::Ship ship = listed[random.below(static_cast<int>(listed.size()))];
    if ((beside(bits_of(ship)) & bits_of(game::cells_of(fleet))) == 0) {
      fleet.push_back(ship);
    } else {
      fleet.clear();
    }
  }
  return fleet;
}

// Where ships may not touch, single cells are found only by trying the water that the other ships leave. So
// those huddle together and along the edges, to leave much of it, and the single ones go anywhere.
game::Fleet huddled_fleet(const game::Rules& rules, Random& random) {
  constexpr int moves = 1000;
  game::Fleet fleet = game::deal_fleet(rules, random);
  const game::CellSet board = rules.grid.cells();
  game::CellSet singles;
  for (const game::Ship& ship : fleet) singles |= ship.size() == 1 ? ship : game::Ship();
  game::CellSet longer = game::cells_of(fleet) - singles;
  const auto sea_taken = [&](const game::CellSet& ships) { return (ships.with_neighbours() & board).size(); };

  for (int move = 0; move < moves; ++move) {
    const int number = move % rules.fleet.size();
    const game::Shape shape = rules.fleet.begin()[number];
    game::Ship& ship = fleet[number];
    const game::Ship moved =
        game::nth_placement(rules.grid, shape, random.below(game::count_placements(rules.grid, shape)));
    if (moved.with_neighbours().overlaps((singles | longer) - ship)) continue;
    if (shape != 1 && sea_taken((longer - ship) | moved) > sea_taken(longer)) continue;
    game::CellSet& its_kind = shape == 1 ? singles : longer;
    its_kind = (its_kind - ship) | moved;
    ship = moved;
  }
  return fleet;
}

}  // namespace

game::Fleet hide_fleet(const game::Rules& rules, Random& random) {
  if (!rules.fleet_can_be_placed) return game::deal_fleet(rules, random);
  if (!rules.touch && std::ranges::count(rules.fleet, 1) > 0) return huddled_fleet(rules, random);
  const bool as_in_duel = rules.grid == game::duel.grid && rules.fleet == game::duel.fleet && rules.touch;
  return as_in_duel ? elusive_fleet(random) : game::deal_fleet(rules, random);
}

}  // namespace naval::bot
