#include "naval/bot/coach.hpp"

#include <cmath>

#include "support/catch.hpp"
#include "table.hpp"

#include "naval/game/ships.hpp"

namespace naval::bot::test {
namespace {

Table played_out(const game::Rules& mode, Level level, Level others, Random& random) {
  Table table(mode, game::deal_layout(mode, mode.fewest_seats, random));
  table.play_out(level, others, random);
  return table;
}

TEST_CASE("the coach takes solo and duel") {
  CHECK(can_analyse(game::solo));
  CHECK(can_analyse(game::duel));
  CHECK(!can_analyse(game::minefield));
  CHECK(!can_analyse(game::melee));
  game::Rules older = game::duel;
  older.version = 0;
  CHECK(can_analyse(older));
  older.fleet = {4, 2};
  CHECK(!can_analyse(older));
}

TEST_CASE("the coach judges every shot in order, sums them up, and says the same again") {
  const game::Rules& mode = *GENERATE(&game::solo, &game::duel);
  SeededRandom random(1);
  const Table table = played_out(mode, Level::hard, Level::easy, random);
  const Analysis analysis = analyse(mode, mode.fewest_seats, table.reports);
  CHECK(analysis == analyse(mode, mode.fewest_seats, table.reports));

  REQUIRE(static_cast<int>(analysis.verdicts.size()) == mode.fewest_seats);
  for (const Verdict& verdict : analysis.verdicts) {
    double chances = 0;
    double best_chances = 0;
    game::CellSet fired;
    auto move = analysis.moves.begin();
    for (const game::Report& report : table.reports) {
      const auto* shot = std::get_if<game::Shot>(&report.event);
      if (shot == nullptr) continue;
      REQUIRE(move != analysis.moves.end());
      const JudgedMove& judged = *move++;
      REQUIRE((judged.seat == shot->seat && judged.cell == shot->cell));
      if (judged.seat != verdict.seat) continue;
      CHECK((0 <= judged.chance && judged.chance <= judged.best_chance && judged.best_chance <= 1));
      CHECK(!fired.contains(judged.best));
      fired.add(judged.cell);
      chances += judged.chance;
      best_chances += judged.best_chance;
    }
    CHECK(move == analysis.moves.end());
    CHECK(verdict.accuracy == std::lround(100 * chances / best_chances));
    CHECK(verdict.luck == Approx(table.state->tally(verdict.seat).hits - chances).margin(1e-6));
  }
  CHECK(analysis.verdicts.front().accuracy >= 90);
  if (mode == game::duel) CHECK(analysis.verdicts.back().accuracy < 75);
}

TEST_CASE("the coach knows a shot that could not hit, and one that could not miss") {
  Table table(game::solo, layout_of("A1+A2+A3+B2+C2,E1+E2+E3+E4,G1+G2+G3,I1+I2+I3,A6+A7,C6+C7,E6+E7,"
                                    "G6,I6,A10,J10"));
  for (const auto* cell : {"E2", "E3", "E4", "E1", "F5", "A1", "A2", "A3", "B2", "C2"}) table.fire(0, cell);
  const Analysis analysis = analyse(game::solo, 1, table.reports);
  CHECK(analysis.moves.at(4).chance == 0);  // it would touch the frigate
  CHECK(analysis.moves.at(9).chance == 1);  // the foot of the T
  CHECK(analysis.moves.at(9).best == game::Cell(2, 1));
}

TEST_CASE("the coach's verdict on a shot does not depend on what came later") {
  SeededRandom random(2);
  const Table table = played_out(game::duel, Level::normal, Level::normal, random);
  const game::Reports early(table.reports.begin(), table.reports.begin() + 40);
  const auto first_moves = analyse(game::duel, 2, early).moves;
  auto moves = analyse(game::duel, 2, table.reports).moves;
  REQUIRE(first_moves.size() > 10);
  moves.resize(first_moves.size());
  CHECK(moves == first_moves);
}

TEST_CASE("a match that ended before any shot has verdicts and no moves") {
  SeededRandom random(3);
  Table table(game::duel, game::deal_layout(game::duel, 2, random));
  table.act(game::Action::resign(0));
  CHECK(analyse(game::duel, 2, table.reports) == Analysis{{}, {{0, 0, 0}, {1, 0, 0}}});
}

TEST_CASE("of the shots that the coach rates alike, about that share hit") {
  const game::Rules& mode = *GENERATE(&game::solo, &game::duel);
  struct Band {
    double expected = 0;
    double variance = 0;
    int hits = 0;
    int shots = 0;
  };
  std::array<Band, 5> bands{};  // 0–20%, 20–40% and so on
  SeededRandom random(4);
  for (int played = 0; played < 12; ++played) {
    const Table table = played_out(mode, Level::hard, Level::normal, random);
    for (const JudgedMove& move : analyse(mode, mode.fewest_seats, table.reports).moves) {
      Band& band = bands.at(std::min(4, static_cast<int>(move.chance * 5)));
      const game::Seat target = mode.board_each ? 1 - move.seat : 0;
      band.hits += game::cells_of(table.state->layout().fleets[target]).contains(move.cell) ? 1 : 0;
      band.expected += move.chance;
      band.variance += move.chance * (1 - move.chance);
      ++band.shots;
    }
  }
  for (const Band& band : bands) {
    CHECK(band.shots >= 15);
    CHECK(band.hits == Approx(band.expected).margin(3 * std::sqrt(band.variance)));
  }
}

}  // namespace
}  // namespace naval::bot::test
