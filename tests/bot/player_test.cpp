#include <algorithm>
#include <map>
#include <set>

#include "naval/bot/counting.hpp"
#include "naval/bot/endgame.hpp"
#include "naval/bot/sampler.hpp"
#include "naval/game/ships.hpp"
#include "support/catch.hpp"
#include "table.hpp"

namespace naval::bot::test {
namespace {

// Tells seat 0 what its shots do to the fleet, with nobody firing back.
template <typename Choose>
std::vector<game::Cell> shots_to_sink(const game::Fleet& fleet, Choose choose) {
  game::View view(game::duel, 2, 0);
  std::vector<game::Cell> shots;
  for (game::CellSet fired; !fired.includes(game::cells_of(fleet));) {
    game::Shot shot{.cell = choose(view)};
    if (fired.contains(shot.cell)) FAIL("fired twice at " << to_text(shot.cell));
    fired.add(shot.cell);
    for (const game::Ship ship : fleet) {
      if (!ship.contains(shot.cell)) continue;
      shot.result = fired.includes(ship) ? game::ShotResult::sunk : game::ShotResult::hit;
      if (fired.includes(ship)) shot.ship = ship;
    }
    view.see(shot);
    shots.push_back(shot.cell);
  }
  return shots;
}

template <typename Deal, typename Choose>
double mean_shots(int games, Deal deal, Choose choose) {
  SeededRandom random(11);
  double shots = 0;
  for (int played = 0; played < games; ++played) {
    const auto next = [&](const game::View& view) { return choose(view, random); };
    shots += static_cast<double>(shots_to_sink(deal(random), next).size());
  }
  return shots / games;
}

auto at_level(Level level) {
  return
      [level](const game::View& view, Random& random) { return choose_order(level, view, random).front(); };
}

game::Fleet duel_fleet(Random& random) {
  return game::deal_fleet(game::duel, random);
}

game::Fleet hard_fleet(Random& random) {
  return choose_fleet(Level::hard, game::duel, random);
}

TEST_CASE("levels are named in any letter case") {
  for (const Level level : all_levels) CHECK(parse_level(to_text(level)) == level);
  CHECK(parse_level("HaRd") == Level::hard);
  CHECK(!parse_level("harder"));
  CHECK(!parse_level(""));
}

TEST_CASE("every level finishes every game with legal shots, among timeouts and resignations") {
  SeededRandom random(1);
  for (const game::Rules* mode : {&game::duel, &game::minefield, &game::melee}) {
    for (int played = 0; played < 120; ++played) {
      const int seats = mode->fewest_seats + played % (mode->most_seats - mode->fewest_seats + 1);
      Table table(*mode, game::deal_layout(*mode, seats, random));
      while (!table.state->over()) {
        const int mishap = random.below(200);
        if (mishap == 0) {
          table.act(game::Action::resign(table.awaited()));
        } else if (mishap < 8) {
          table.act(game::Action::timeout());
        } else {
          // Each level also has to go on from the others' positions.
          REQUIRE_NOTHROW(table.move(all_levels.at(random.below(3)), random));
        }
      }
    }
  }
}

TEST_CASE("two layouts that look the same from a seat get the same shots under one seed") {
  const auto [mode, one, other] = GENERATE(table<const game::Rules*, const char*, const char*>({
      {&game::duel,
       "A1+A2+A3+A4+A5,C1+C2+C3+C4,E1+E2+E3,G1+G2+G3,I1+I2/"
       "E3+E4+E5+E6+E7,B6+B7+B8+B9,G4+H4+I4,F8+G8+H8,J1+J2",
       "A1+A2+A3+A4+A5,C1+C2+C3+C4,E1+E2+E3,G1+G2+G3,I1+I2/"
       "E3+E4+E5+E6+E7,B6+B7+B8+B9,G4+H4+I4,F8+G8+H8,A1+B1"},
      {&game::minefield, "A1+A2+A3,B1+B2+B3,C1+C2,D1+D2,E1,F1/C4+C5+C6,E3+E4+E5,A5+A6,G3+G4,F6,G7",
       "A1+A2+A3,B1+B2+B3,C1+C2,D1+D2,E1,F1/C4+C5+C6,E3+E4+E5,A5+A6,G3+G4,F6,G1"},
      {&game::melee, "A1+A2,C1+C2,E1+E2/B2+B3,D2+D3,D5+E5", "A1+A2,C1+C2,E1+E2/B2+B3,D2+D3,D5+C5"},
  }));
  int compared = 0;
  for (const Level level : all_levels) {
    for (int seed = 0; seed < 5; ++seed) {
      Table first(*mode, layout_of(one));
      Table second(*mode, layout_of(other));
      SeededRandom first_random(seed);
      SeededRandom second_random(seed);
      SeededRandom opponent(seed + 100);
      while (first.views[0] == second.views[0] && !first.state->over()) {
        if (first.awaited() == 0) {
          REQUIRE(first.move(level, first_random) == second.move(level, second_random));
          ++compared;
          continue;
        }
        const game::Cell cell = first.move(Level::easy, opponent).front();
        if (mode == &game::minefield && second.views[1].boards()[0].own.contains(cell)) break;
        second.act(game::Action::fire(1, cell));
      }
    }
  }
  CHECK(compared > 75);
}

TEST_CASE("each level takes about as many shots as it should") {
  CHECK(mean_shots(1000, duel_fleet, at_level(Level::easy)) == Approx(65).margin(2));
  CHECK(mean_shots(1000, duel_fleet, at_level(Level::normal)) == Approx(52).margin(1.5));
  CHECK(mean_shots(3000, duel_fleet, at_level(Level::hard)) < 44.35);
}

TEST_CASE("hard is not fooled by a fleet along the rim") {
  const auto on_rim = [](Random& random) {
    const auto inland = game::ship_between({1, 1}, {8, 8});
    game::Fleet fleet;
    for (const int size : game::duel.ship_sizes(2)) {
      auto places = game::straight_placements(game::duel.grid, size);
      std::erase_if(places, [&](game::Ship ship) { return ship.overlaps(inland | game::cells_of(fleet)); });
      fleet.push_back(places[random.below(static_cast<int>(places.size()))]);
    }
    return fleet;
  };
  CHECK(mean_shots(300, on_rim, at_level(Level::hard)) < 46);
}

TEST_CASE("hard does not always open alike") {
  SeededRandom random(2);
  std::set<game::Cell> openings;
  for (int played = 0; played < 100; ++played) {
    openings.insert(choose_order(Level::hard, game::View(game::duel, 2, 0), random).front());
  }
  CHECK(openings.size() >= 4);
}

TEST_CASE("hard goes on from hits that are too tangled to count") {
  game::View view(game::duel, 2, 0);
  for (const auto* cell : {"B2", "B8", "E5", "H2", "H8"}) {
    view.see(game::Shot{.cell = *game::parse_cell(cell), .result = game::ShotResult::hit});
  }
  const Knowledge known = Knowledge::from(view);
  REQUIRE(!count_odds(known));
  SeededRandom random(3);
  CHECK(
      (known.hits.with_neighbours() - known.hits).contains(choose_order(Level::hard, view, random).front()));
}

// Summed over the places, for a first shot at `cell` and the best shots after it.
int misses_from(game::Cell cell, const game::Fleet& places) {
  game::Fleet hit;
  game::Fleet missed;
  for (const game::Ship place : places) (place.contains(cell) ? hit : missed).push_back(place);
  int misses = static_cast<int>(missed.size());
  for (const game::Fleet& left : {hit, missed}) {
    if (left.size() < 2) continue;
    int fewest = 1000;
    for (const game::Cell next : game::cells_of(left)) {
      const bool sure = std::ranges::all_of(left, [&](game::Ship place) { return place.contains(next); });
      if (!sure) fewest = std::min(fewest, misses_from(next, left));
    }
    misses += fewest;
  }
  return misses;
}

TEST_CASE("the endgame finds the shots that trying everything finds") {
  const Knowledge known = GENERATE(drawn({2}, {"...~", "~..."}), drawn({2}, {"..~.", "..~.", "~~~."}),
                                   drawn({3}, {"....", "~.~.", "...."}));
  auto places = game::straight_placements(known.grid, known.afloat.front());
  std::erase_if(places, [&](game::Ship place) { return place.overlaps(known.clear); });
  std::map<int, game::CellSet> by_misses;
  for (const game::Cell cell : game::cells_of(places)) by_misses[misses_from(cell, places)].add(cell);
  REQUIRE(by_misses.size() > 1);
  CHECK(best_last_shots(known) == by_misses.begin()->second);
}

TEST_CASE("the endgame takes a sure hit, and leaves alone what is too large for it") {
  CHECK(best_last_shots(drawn({3}, {".x..", "~~~~"})) == game::CellSet{{0, 2}});
  CHECK(best_last_shots(drawn({3, 2}, {"......"})).empty());
  CHECK(best_last_shots(Knowledge{.grid = {10, 10}, .afloat = {2}}).empty());
}

TEST_CASE("hard's fleets are legal, and no cell is in more than 35% of them") {
  constexpr int fleets = 4000;
  SeededRandom random(4);
  std::array<int, most_cells> used{};
  for (int dealt = 0; dealt < fleets; ++dealt) {
    const game::Fleet fleet = hard_fleet(random);
    std::vector<game::NamedShip> ends;
    for (const game::Ship ship : fleet) ends.push_back(game::name_ship(ship));
    REQUIRE(game::place_fleet(game::duel, ends) == fleet);
    for (const game::Cell cell : game::cells_of(fleet)) ++used[index_of(cell)];
  }
  CHECK(std::ranges::max(used) <= fleets * 35 / 100);
}

TEST_CASE("hard's fleets cost a plain probability player two more shots") {
  const auto likeliest = [](const game::View& view, Random& random) {
    const Knowledge known = Knowledge::from(view);
    const auto odds = count_odds(known);
    return best_of(odds ? odds->hit : sample_odds(known, 1000, random), known.untried());
  };
  CHECK(mean_shots(1000, hard_fleet, likeliest) > mean_shots(1000, duel_fleet, likeliest) + 2);
}

TEST_CASE("no level chooses its map in melee, since people cannot") {
  for (const Level level : all_levels) {
    SeededRandom one(7);
    SeededRandom other(7);
    CHECK(choose_fleet(level, game::melee, one) == game::deal_fleet(game::melee, other));
  }
}

TEST_CASE("hard beats easy in most games for two") {
  const auto [mode, least_wins] = GENERATE(
      table<const game::Rules*, int>({{&game::duel, 255}, {&game::minefield, 165}, {&game::melee, 240}}));
  SeededRandom random(8);
  int wins = 0;
  for (int played = 0; played < 300; ++played) {
    Table table(*mode, game::deal_layout(*mode, 2, random));
    table.play_out(Level::hard, Level::easy, random);
    wins += table.views[0].over()->places == std::vector{1, 2} ? 1 : 0;
  }
  CHECK(wins >= least_wins);
}

TEST_CASE("the solver finishes solo in under 60 shots on average") {
  SeededRandom random(9);
  int shots = 0;
  for (int played = 0; played < 40; ++played) {
    Table table(game::solo, game::deal_layout(game::solo, 1, random));
    table.play_out(Level::hard, Level::hard, random);
    shots += table.state->tally(0).shots;
  }
  CHECK(shots < 40 * 60);
}

}  // namespace
}  // namespace naval::bot::test
