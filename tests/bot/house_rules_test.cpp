#include <algorithm>
#include <cmath>
#include <numeric>

#include "naval/bot/spots.hpp"
#include "naval/game/custom.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/ships.hpp"
#include "support/catch.hpp"
#include "table.hpp"

namespace naval::bot::test {
namespace {

game::Rules any_house_rules(Random& random) {
  const auto one_of = [&](std::string_view letters) {
    return std::string(1, letters[random.below(static_cast<int>(letters.size()))]);
  };
  const auto side = [&] { return std::to_string(5 + random.below(12)); };
  for (;;) {
    game::RuleOptions options{.size = side() + "x" + side(), .fleet = one_of("12345678TV")};
    for (int more = random.below(20); more > 0; --more) *options.fleet += "," + one_of("111222334568TVV");
    options.touch = random.below(2) == 0 ? "yes" : "no";
    options.shots = random.below(6) == 0 ? "ships" : one_of("112345");
    options.again = options.shots == "1" && random.below(2) == 0 ? "yes" : "no";
    try {
      return game::customise(options);
    } catch (const game::Refusal&) {
      continue;  // the fleet does not fit
    }
  }
}

game::Shot answer_of(const game::Fleet& fleet, game::Cell cell, const game::CellSet& untried) {
  for (const game::Ship& ship : fleet) {
    if (!ship.contains(cell)) continue;
    if ((ship & untried) != game::CellSet{cell}) return {.cell = cell, .result = game::ShotResult::hit};
    return {.cell = cell, .result = game::ShotResult::sunk, .ship = ship};
  }
  return {.cell = cell};
}

void list_fleets(const game::Rules& rules, game::Fleet& fleet, std::vector<game::Fleet>& all) {
  if (std::ssize(fleet) == rules.fleet.size()) return all.push_back(fleet);
  const game::CellSet taken = game::berth(rules, game::cells_of(fleet));
  for (const game::Ship& ship : game::placements(rules.grid, rules.fleet.begin()[fleet.size()])) {
    if (ship.overlaps(taken)) continue;
    fleet.push_back(ship);
    list_fleets(rules, fleet, all);
    fleet.pop_back();
  }
}

// The worst cell's error at each point of some games of random shots, against the list of all fleets.
std::vector<double> errors_of_spots(const game::Rules& rules, int effort) {
  std::vector<game::Fleet> all;
  game::Fleet empty;
  list_fleets(rules, empty, all);
  SeededRandom random(5);
  std::vector<double> errors;
  for (int played = 0; played < 4; ++played) {
    std::vector<game::Fleet> fitting = all;
    const game::Fleet& truth = all[random.below(static_cast<int>(all.size()))];
    for (Chart chart(rules); chart.ships() > 0;) {
      BoardMap counts{};
      for (const game::Fleet& fleet : fitting) {
        for (const game::Cell cell : game::cells_of(fleet) & chart.untried) ++counts[cell.index()];
      }
      const BoardMap chances = chances_of(chart, weigh_spots(chart, effort));
      double& error = errors.emplace_back();
      for (const game::Cell cell : rules.grid.cells()) {
        const double gap = chances[cell.index()] - counts[cell.index()] / static_cast<double>(fitting.size());
        error = std::isnan(gap) ? 1 : std::max(error, std::abs(gap));
      }
      const game::Shot shot = answer_of(truth, game::random_cell(chart.untried, random), chart.untried);
      std::erase_if(fitting,
                    [&](const auto& fleet) { return answer_of(fleet, shot.cell, chart.untried) != shot; });
      chart.learn(shot);
    }
  }
  return errors;
}

double mean_of(const std::vector<double>& values) {
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

// With nobody firing back.
int shots_of(Level level, const game::Rules& rules, const game::Fleet& fleet, Random& random) {
  game::View view(rules, 2, 0);
  Chart chart(rules);
  while (chart.ships() > 0) {
    view.see(game::Turn{0, std::min(rules.shots, chart.untried.size())});
    for (const game::Cell cell : choose_order(level, view, random)) {
      if (chart.ships() == 0) break;
      const game::Shot shot = answer_of(fleet, cell, chart.untried);
      chart.learn(shot);
      view.see(shot);
    }
  }
  return rules.grid.size() - chart.untried.size();
}

double mean_shots_of(Level level, const game::Rules& rules, Level hider, int games) {
  SeededRandom random(6);
  double shots = 0;
  for (int played = 0; played < games; ++played)
    shots += shots_of(level, rules, choose_fleet(hider, rules, random), random);
  return shots / games;
}

TEST_CASE("the chances under house rules agree with the list of all fleets") {
  const auto [size, fleet, touch] = GENERATE(table<const char*, const char*, const char*>(
      {{"5x6", "T,V,2", "yes"}, {"6x6", "T,V,2", "no"}, {"5x5", "3,2,2,1", "no"}, {"5x5", "4,3,3", "yes"}}));
  const game::Rules rules = game::customise({.size = size, .fleet = fleet, .touch = touch});
  CAPTURE(size, fleet, touch);
  const std::vector<double> sampled = errors_of_spots(rules, 2'000'000);
  CHECK(std::ranges::max(sampled) < 0.06);
  CHECK(mean_of(sampled) < 0.01);
  // So crowded a board is the mean field's worst case.
  CHECK(mean_of(errors_of_spots(rules, 900)) < 0.12);
}

TEST_CASE(
    "under any rules, every level gives legal orders, and spares the water that a sunk ship rules out") {
  SeededRandom random(1);
  for (int played = 0; played < 60; ++played) {
    const game::Rules rules = any_house_rules(random);
    CAPTURE(to_text(rules));
    game::Layout layout{
        .fleets = {choose_fleet(Level::hard, rules, random), game::deal_fleet(rules, random)}};
    std::vector<game::NamedShip> named;
    for (const game::Ship& ship : layout.fleets[0]) named.push_back(game::name_ship(ship));
    REQUIRE(game::cells_of(game::place_fleet(rules, named)) == game::cells_of(layout.fleets[0]));

    Table table(rules, layout);
    while (!table.state->over()) {
      const game::Seat seat = table.awaited();
      const game::Board before = table.views[seat].target_of(seat);
      const game::CellSet open = rules.grid.cells() - before.fired_at() - game::berth(rules, before.sunk);
      // Each level also has to go on from the others' positions.
      const Level level = all_levels.at(random.below(3));
      const game::Cell first = table.move(level, random).front();
      REQUIRE(open.contains(first));
    }
  }
}

TEST_CASE("hard copes with a board full of ships that were hit and left") {
  const game::Rules rules =
      game::customise({.size = "16x16", .fleet = "8,8,7,7,6,6,T,T,5,5,4,4,V,V,V,3,3,2,2,2", .shots = "5"});
  SeededRandom random(2);
  const game::Fleet fleet = game::deal_fleet(rules, random);
  game::View view(rules, 2, 0);
  game::CellSet wounds;
  for (const game::Ship& ship : fleet) wounds |= ship - game::CellSet{ship.nth(0)};
  for (const game::Cell cell : wounds) view.see(game::Shot{.cell = cell, .result = game::ShotResult::hit});
  view.see(game::Turn{0, 5});
  for (const game::Cell cell : choose_order(Level::hard, view, random))
    CHECK((wounds.with_neighbours() - wounds).contains(cell));
}

TEST_CASE("hard does not spend a salvo on one guess") {
  const game::Rules& rules = *game::find_mode("portuguese");
  game::View view(rules, 2, 0);
  const game::CellSet hit{{4, 4}};
  view.see(game::Shot{.cell = hit.nth(0), .result = game::ShotResult::hit});
  view.see(game::Turn{0, 3});
  SeededRandom random(3);
  const std::vector<game::Cell> order = choose_order(Level::hard, view, random);
  CHECK(std::ranges::count_if(order, [&](game::Cell cell) { return hit.with_neighbours().contains(cell); }) ==
        1);
}

TEST_CASE("in each mode the levels take about as many shots as they should") {
  const auto [name, easy, normal, hard] =
      GENERATE(table<const char*, double, double, double>({{"salvo", 68.5, 56.5, 47.1},
                                                           {"russian", 71, 58, 55.6},
                                                           {"portuguese", 75.5, 63, 53.7},
                                                           {"brazilian", 171, 155, 129}}));
  const game::Rules& rules = *game::find_mode(name);
  CAPTURE(name);
  CHECK(mean_shots_of(Level::easy, rules, Level::easy, 100) == Approx(easy).epsilon(0.04));
  CHECK(mean_shots_of(Level::normal, rules, Level::easy, 100) == Approx(normal).epsilon(0.04));
  CHECK(mean_shots_of(Level::hard, rules, Level::easy, 100) == Approx(hard).epsilon(0.03));
}

TEST_CASE("in each mode hard's own fleet takes longer to sink than a random one") {
  const game::Rules& rules = *game::find_mode(GENERATE("salvo", "russian", "portuguese", "brazilian"));
  const int games = rules.touch ? 200 : 30;
  CAPTURE(rules.name);
  CHECK(mean_shots_of(Level::hard, rules, Level::hard, games) >
        mean_shots_of(Level::hard, rules, Level::easy, games));
}

}  // namespace
}  // namespace naval::bot::test
