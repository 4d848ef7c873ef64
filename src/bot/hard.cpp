#include "hard.hpp"

#include "best.hpp"
#include "bitboard.hpp"
#include "naval/bot/aim.hpp"
#include "naval/bot/endgame.hpp"
#include "naval/bot/melee_odds.hpp"
#include "naval/bot/sampler.hpp"
#include "naval/game/ships.hpp"
#include "salvo.hpp"
#include "simple.hpp"

namespace naval::bot {
namespace {

game::Cell one_of_the_best(const CellMap& scores, const game::CellSet& among, Random& random) {
  return draw_best([&](game::Cell cell) { return scores[index_of(cell)]; }, among, random);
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

// All but the way for house rules were worked out or trained for one mode's values.
std::vector<game::Cell> hard_order(const game::View& view, int shots, Random& random) {
  const game::Rules& rules = view.rules();
  if (rules.plays_like(game::duel)) return {duel_shot(Knowledge::from(view), random)};
  if (rules.board_each) return aim_salvo(Chart(view), shots, random);
  if (rules.plays_like(game::minefield)) return {minefield_shot(view, random)};
  if (rules.plays_like(game::melee))
    return {one_of_the_best(expected_pieces(view), fresh_cells(view), random)};
  if (rules.plays_like(game::solo)) return {likeliest_by_sampling(Knowledge::from(view), random)};
  return normal_order(view, shots, random);
}

}  // namespace naval::bot
