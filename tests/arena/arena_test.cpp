#include "naval/arena/arena.hpp"

#include <set>

#include "support/catch.hpp"

namespace naval::arena {
namespace {

const Player easy = computer(bot::Level::easy);
const Player normal = computer(bot::Level::normal);

// Short games, so that there can be many.
game::Rules small_duel() {
  game::Rules rules = game::duel;
  rules.grid = {5, 5};
  rules.fleet = {3, 2};
  return rules;
}

}  // namespace

TEST_CASE("Two equal players are said to differ in about one run of twenty") {
  const bool versus = GENERATE(false, true);
  constexpr int runs = 600;
  int differing = 0;
  for (int seed = 0; seed < runs; ++seed) {
    const Results results = run({small_duel(), {normal, normal}, {versus ? 94 : 30, seed}, versus});
    differing += results.pairs.front().verdict() == Pair::Verdict::unclear ? 0 : 1;
  }
  // Three standard deviations around 30. Of 94 matches, the exact test takes 4.95%.
  CHECK(differing >= 14);
  CHECK(differing <= 46);
}

TEST_CASE("The better player is found, from either side") {
  const bool versus = GENERATE(false, true);
  const Pair pair = run({game::duel, {easy, normal}, {100}, versus}).pairs.front();
  CHECK(pair.verdict() == Pair::Verdict::worse);
  CHECK(pair.reversed().verdict() == Pair::Verdict::better);
}

TEST_CASE("A player's figures depend on the seed, and not on the jobs or the company") {
  const auto shots = [](std::vector<Player> players, Series series) {
    return run({game::duel, std::move(players), series}).players.back().shots.counts();
  };
  CHECK(shots({normal}, {50, 7, 1}) == shots({easy, normal}, {50, 7, 3}));
  CHECK(shots({normal}, {50, 7, 1}) != shots({normal}, {50, 8, 1}));
}

TEST_CASE("In every mode that has one, the target is sunk and never has a turn") {
  for (const game::Rules& mode : game::modes()) {
    if (!mode.board_each) continue;
    const Results results = run({.rules = mode, .players = {easy, normal}, .series = {2}, .worst_kept = 2});
    std::array<std::set<std::string>, 2> fleets;
    for (const int player : {0, 1}) {
      for (const auto& [shots, table] : results.players[player].worst) {
        fleets.at(player).insert(game::fleets_text(table->layout()));
        CHECK(table->state().tally(1).out == game::OutReason::sunk);
        CHECK(table->state().tally(0).shots == shots);
        CHECK(std::ranges::all_of(table->actions(), [](const auto& action) { return action.seat() == 0; }));
      }
    }
    CHECK(fleets[0].size() == 2);
    CHECK(fleets[0] == fleets[1]);
  }
}

TEST_CASE("The first shot alternates, and those who do not fit at one table meet in pairs") {
  std::array<int, 3> opened{};
  std::vector<Player> players;
  players.reserve(opened.size());
  for (int& count : opened) {
    players.push_back({"counter", [&count](const game::View& view, Random& random) {
                         count += view.boards()[0].fired_at().empty() && view.boards()[1].fired_at().empty()
                                      ? 1
                                      : 0;
                         return easy.shoot(view, random);
                       }});
  }
  const Results results = run({small_duel(), players, {10}, true});
  CHECK(opened == std::array{10, 10, 10});
  for (const Figures& figures : results.players) CHECK(figures.games() == 20);
  for (const Pair& pair : results.pairs) CHECK(pair.difference.size() == 10);
}

TEST_CASE("Rim fleets lie on the rim, and rules that allow none are refused") {
  SeededRandom random(1);
  for (const game::Cell cell : game::cells_of(rim_fleet(game::duel, random)))
    CHECK((cell.row % 9 == 0 || cell.col % 9 == 0));
  CHECK_THROWS_AS(rim_fleet(game::solo, random), std::domain_error);
}

}  // namespace naval::arena
