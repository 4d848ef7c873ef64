#include "naval/store/matches.hpp"

#include "naval/game/replay.hpp"
#include "naval/game/ships.hpp"
#include "naval/store/schema.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

namespace naval::store {
namespace {

constexpr MatchId match{1};

void store_match(Database& database, const game::Rules& rules) {
  SeededRandom random(1);
  add_match(database,
            {.id = match,
             .terms = {rules},
             .layout = game::deal_layout(rules, rules.fewest_seats, random),
             .seats = std::vector(rules.fewest_seats, SeatRecord{.name = "bot", .bot_level = "easy"})},
            {});
}

struct Stored {
  test::TemporaryFolder folder;
  Database database = open_for_writing(folder.path / "naval.db");
};

TEST_CASE_METHOD(Stored,
                 "a match is replayed by its own rules, though its mode and the version have moved on") {
  game::Rules older = game::minefield;
  older.version = game::newest_rules_version - 1;
  older.grid = {9, 8};
  older.fleet = {game::tee, 2};
  older.touch = false;
  older.bombs = 3;
  store_match(database, older);
  const game::Seat first = load_match(database, match)->layout.first;
  const game::CellSet off_todays_board = older.grid.cells() - game::minefield.grid.cells();
  const game::CellSet own = game::cells_of(load_match(database, match)->layout.fleets[first]);
  add_action(database, match, 1, game::Action::fire(first, (off_todays_board - own).nth(0)), {});

  const MatchRecord loaded = load_match(database, match).value();
  CHECK(loaded.terms.rules == older);
  CHECK(game::replay(loaded.terms.rules, loaded.layout, loaded.actions).state->tally(first).shots == 1);
}

TEST_CASE_METHOD(Stored, "a match of a newer rules version is refused, with both versions") {
  game::Rules newer = game::duel;
  newer.version = 99;
  store_match(database, newer);
  CHECK_THROWS_WITH(load_match(database, match),
                    Catch::Contains("version 99 of the rules, by a newer Naval"));
}

TEST_CASE_METHOD(Stored, "a match whose rules cannot be played is refused") {
  store_match(database, game::duel);
  database.run("UPDATE matches SET rules = 'rows=99'");
  CHECK_THROWS_WITH(load_match(database, match), "match 1 is stored with unknown rules");
}

}  // namespace
}  // namespace naval::store
