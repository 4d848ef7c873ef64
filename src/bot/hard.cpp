#include "hard.hpp"

#include <cmath>

#include "bitboard.hpp"
#include "naval/bot/aim.hpp"
#include "naval/bot/endgame.hpp"
#include "naval/bot/melee_odds.hpp"
#include "naval/bot/sampler.hpp"
#include "naval/game/ships.hpp"
#include "simple.hpp"

namespace naval::bot {
namespace {

// Chooses at random among scores that are equal but for rounding, so that no two games open alike for sure.
game::Cell one_of_the_best(const CellMap& scores, game::CellSet among, Random& random) {
  const float best = scores[index_of(best_of(scores, among))];
  game::CellSet equals;
  for (const game::Cell cell : among) {
    if (scores[index_of(cell)] >= best - 1e-4F * std::abs(best)) equals.add(cell);
  }
  return game::random_cell(equals, random);
}

game::Cell likeliest_by_sampling(const Knowledge& known, Random& random) {
  constexpr int fleets = 1800;
  return one_of_the_best(sample_odds(known, fleets, random), known.untried(), random);
}

game::Cell duel_shot(const Knowledge& known, Random& random) {
  const auto odds = count_odds_warily(known);
  if (!odds) return likeliest_by_sampling(known, random);
  // The endgame takes every place to be as likely as any other.
  const game::CellSet last_shots = odds->rim_belief < 0.25F ? best_last_shots(known) : game::CellSet{};
  if (!last_shots.empty()) return game::random_cell(last_shots, random);

  const Traits& weights = learnt_weights.at(situation_of(known));
  CellMap worth{};
  game::CellSet cells;
  for (const Prospect& prospect : prospects_of(known, *odds)) {
    worth[index_of(prospect.cell)] = prospect.worth(weights);
    cells.add(prospect.cell);
  }
  return one_of_the_best(worth, cells, random);
}

// With more than two players every ship is one cell, and no cell is likelier than another. Against players
// who fire at random there is nothing to choose. Those who fire near hits can be left to do that work, and
// not be drawn towards one's own ships.
game::Cell crowded_minefield_shot(const game::View& view, Random& random) {
  const game::Board& sea = view.boards().front();
  const Bits struck = bits_of(sea.hits | sea.own_hit);
  const Bits own = bits_of(sea.own - sea.own_hit);
  const Bits under_fire = beside(struck);
  const game::CellSet fresh = fresh_cells(view);
  CellMap worth{};
  for_each_index(bits_of(fresh), [&](int cell) {
    const Bits near = beside(bit(cell));
    const int drawbacks = ((near & struck) != 0 ? 8 : 0) + 5 * count(near & own & ~under_fire) +
                          count(beside(near) & (own | struck));
    worth[cell] = static_cast<float>(-drawbacks);
  });
  return one_of_the_best(worth, fresh, random);
}

game::Cell minefield_shot(const game::View& view, Random& random) {
  if (view.seats().size() > 2) return crowded_minefield_shot(view, random);
  const Knowledge known = Knowledge::from(view);
  const auto odds = count_odds(known);
  return odds ? one_of_the_best(odds->hit, known.untried(), random) : likeliest_by_sampling(known, random);
}

}  // namespace

// Each way of aiming was worked out or trained for one mode's values.
game::Cell hard_shot(const game::View& view, Random& random) {
  if (view.rules().plays_like(game::duel)) return duel_shot(Knowledge::from(view), random);
  if (view.rules().plays_like(game::minefield)) return minefield_shot(view, random);
  if (view.rules().plays_like(game::melee))
    return one_of_the_best(expected_pieces(view), fresh_cells(view), random);
  if (view.rules().plays_like(game::solo)) return likeliest_by_sampling(Knowledge::from(view), random);
  return normal_shot(view, random);
}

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

}  // namespace naval::bot
