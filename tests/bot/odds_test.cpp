#include <algorithm>
#include <cmath>

#include "naval/bot/counting.hpp"
#include "naval/bot/melee_odds.hpp"
#include "naval/bot/sampler.hpp"
#include "naval/game/ships.hpp"
#include "support/catch.hpp"
#include "table.hpp"

namespace naval::bot::test {
namespace {

// Every fleet that can be dealt, with its chance, by the words of the rules and with no cleverness.
class Enumeration {
 public:
  explicit Enumeration(const Knowledge& start) : start_(start), solo_(start.rules == Knowledge::Rules::solo) {
    deal({}, 1);
  }

  const game::Fleet& any(Random& random) const {
    return deals_[random.below(static_cast<int>(deals_.size()))].first;
  }

  // Fires at the fleet, and forgets every other one that would have answered differently.
  void fire(game::Cell cell, const game::Fleet& fleet, Knowledge& known) {
    fired_.add(cell);
    const auto truth = answer(cell, fleet);
    known.learn(cell, truth.first, truth.second);
    std::erase_if(deals_, [&](const auto& deal) { return answer(cell, deal.first) != truth; });
  }

  CellMap odds() const {
    double total = 0;
    std::array<double, most_cells> sums{};
    for (const auto& [fleet, chance] : deals_) {
      total += chance;
      for (const game::Cell cell : game::cells_of(fleet) - fired_) sums[index_of(cell)] += chance;
    }
    CellMap odds;
    for (int cell = 0; cell < most_cells; ++cell) odds[cell] = static_cast<float>(sums[cell] / total);
    return odds;
  }

 private:
  void deal(const game::Fleet& fleet, double chance) {
    if (fleet.size() == start_.afloat.size()) return deals_.push_back({fleet, chance});
    const int size = start_.afloat[fleet.size()];
    auto places = solo_ && size == 5 ? game::placements(start_.grid, game::tee)
                                     : game::straight_placements(start_.grid, size);
    const game::CellSet taken = solo_ ? game::cells_of(fleet).with_neighbours() : game::cells_of(fleet);
    std::erase_if(places, [&](game::Ship ship) { return ship.overlaps(taken); });
    for (const game::Ship ship : places) {
      game::Fleet longer = fleet;
      longer.push_back(ship);
      deal(longer, solo_ ? chance / static_cast<double>(places.size()) : 1);
    }
  }

  std::pair<bool, game::Ship> answer(game::Cell cell, const game::Fleet& fleet) const {
    for (const game::Ship ship : fleet) {
      if (ship.contains(cell)) return {true, !solo_ && fired_.includes(ship) ? ship : game::Ship{}};
    }
    return {};
  }

  Knowledge start_;
  bool solo_;
  game::CellSet fired_;
  std::vector<std::pair<game::Fleet, double>> deals_;
};

float largest_gap(const CellMap& one, const CellMap& other) {
  float gap = 0;
  for (int cell = 0; cell < most_cells; ++cell) {
    const float here = std::abs(one[cell] - other[cell]);
    if (!(here <= gap)) gap = std::isnan(here) ? 1 : here;
  }
  return gap;
}

// The worst error of an estimate in any cell, at any point of some games of random shots.
template <typename Estimate>
float worst_error(const Knowledge& start, int games, Estimate estimate) {
  SeededRandom random(5);
  const Enumeration all(start);
  float worst = 0;
  for (int played = 0; played < games; ++played) {
    Enumeration exact = all;
    const game::Fleet& fleet = all.any(random);
    Knowledge known = start;
    while (known.untried().overlaps(game::cells_of(fleet))) {
      worst = std::max(worst, largest_gap(exact.odds(), estimate(known, random)));
      exact.fire(game::random_cell(known.untried(), random), fleet, known);
    }
  }
  return worst;
}

CellMap by_sampling(const Knowledge& known, Random& random) {
  return sample_odds(known, 30'000, random);
}

CellMap by_counting(const Knowledge& known, Random& /*random*/) {
  return count_odds(known).value().hit;
}

TEST_CASE("the sampler agrees with enumeration where ships touch and sinkings are shown") {
  CHECK(worst_error({.grid = {4, 5}, .afloat = {4, 3, 3, 2}}, 5, by_sampling) < 0.02);
}

TEST_CASE("the sampler agrees with enumeration under the rules and the deal of solo") {
  const Knowledge start{.grid = {5, 6}, .rules = Knowledge::Rules::solo, .afloat = {5, 2, 2, 1}};
  CHECK(worst_error(start, 4, by_sampling) < 0.02);
}

TEST_CASE("so does a sample that is kept from shot to shot") {
  const Knowledge start{.grid = {5, 6}, .rules = Knowledge::Rules::solo, .afloat = {5, 2, 2, 1}};
  FleetSample sample;
  const auto by_keeping = [&](const Knowledge& known, Random& random) {
    if (known.untried() == start.untried()) sample = {};
    sample.fit(known, 60'000, random);
    return sample.odds(known);
  };
  CHECK(worst_error(start, 4, by_keeping) < 0.02);
}

TEST_CASE("counting is exact for two ships that were not hit") {
  const Knowledge start{.grid = {5, 6}, .afloat = {4, 2}};
  CHECK(largest_gap(Enumeration(start).odds(), count_odds(start)->hit) < 1e-5);
  const Knowledge twins{.grid = {6, 4}, .afloat = {3, 3}};
  CHECK(largest_gap(Enumeration(twins).odds(), count_odds(twins)->hit) < 1e-5);
}

TEST_CASE("counting stays near enumeration on a crowded board with ships of one cell") {
  CHECK(worst_error({.grid = {5, 5}, .afloat = {3, 2, 1}}, 6, by_counting) < 0.1);
}

TEST_CASE("counting agrees with the sampler all through a duel") {
  SeededRandom random(6);
  for (int played = 0; played < 2; ++played) {
    Table table(game::duel, game::deal_layout(game::duel, 2, random));
    for (; !table.state->over(); table.move(Level::hard, random)) {
      if (table.awaited() != 0) continue;
      const Knowledge known = Knowledge::from(table.views[0]);
      CHECK(largest_gap(by_counting(known, random), by_sampling(known, random)) < 0.03);
    }
  }
}

TEST_CASE("belief that the ships lie along the rim grows with misses inland, and falls with a ship there") {
  Knowledge known = Knowledge::at_start(game::duel);
  CHECK(count_odds_warily(known)->rim_belief < 0.05);
  for (int row = 1; row < 9; ++row) {
    for (int col = 1 + row % 3; col < 9; col += 3) known.learn({row, col}, false);
  }
  CHECK(count_odds_warily(known)->rim_belief > 0.7);

  known = Knowledge::at_start(game::duel);
  known.learn({4, 4}, true);
  known.learn({4, 5}, true, {{4, 4}, {4, 5}});
  CHECK(count_odds_warily(known)->rim_belief < 0.01);
}

TEST_CASE("in a melee for two a hit leaves one piece beside it, and none at its corners") {
  Table table(game::melee, layout_of("A1+A2,C1+C2,E1+E2/C3+C4,A1+B1,E4+E5"));
  table.fire(0, "C3");
  table.fire(1, "A5");
  const CellMap pieces = expected_pieces(table.views[0]);
  const auto at = [&](std::string_view cell) { return pieces[index_of(*game::parse_cell(cell))]; };
  for (const auto* cell : {"B3", "C2", "C4", "D3"}) CHECK(at(cell) == Approx(0.25).epsilon(1e-3));
  for (const auto* cell : {"B2", "B4", "C3", "D2", "D4"}) CHECK(at(cell) == 0);
}

TEST_CASE("in a melee whoever scored by damaging me has cleared that cell of the others' pieces") {
  const auto pieces_on_a1 = [](std::string_view bomb) {
    Table table(game::melee, layout_of("A1+A2,C1+C2,E1+E2/A4+A5,C4+C5,E4+E5/A4+A5,C4+C5,E4+E5"));
    table.fire(0, "C3");
    table.fire(1, bomb);
    table.fire(2, "B3");
    return expected_pieces(table.views[0])[0];
  };
  CHECK(pieces_on_a1("A1") == Approx(pieces_on_a1("D3") / 2).epsilon(0.02));
}

}  // namespace
}  // namespace naval::bot::test
