#include "naval/bot/coach.hpp"

#include <cmath>

#include "support/catch.hpp"
#include "table.hpp"

#include "naval/game/custom.hpp"
#include "naval/game/ships.hpp"

namespace naval::bot::test {
namespace {

Table played_out(const game::Rules& mode, Level level, Level others, Random& random) {
  Table table(mode, game::deal_layout(mode, mode.fewest_seats, random));
  table.play_out(level, others, random);
  return table;
}

const game::Rules& coached_mode() {
  return *game::find_mode(GENERATE("solo", "duel", "salvo", "russian", "portuguese", "brazilian"));
}

TEST_CASE("the coach takes solo, and whatever has a board each") {
  CHECK(can_analyse(game::solo));
  CHECK(can_analyse(game::duel));
  CHECK(!can_analyse(game::minefield));
  CHECK(!can_analyse(game::melee));
  CHECK(can_analyse(game::custom));
  game::Rules older = game::solo;
  older.version = 0;
  CHECK(can_analyse(older));
  older.fleet = {4, 2};
  CHECK(!can_analyse(older));
}

TEST_CASE("the coach judges every shot in order, sums them up, and says the same again") {
  const game::Rules& mode = coached_mode();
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
  CAPTURE(mode.name);
  CHECK(analysis.verdicts.front().accuracy >= (mode.solitary() || mode == game::duel ? 90 : 80));
  if (!mode.solitary()) CHECK(analysis.verdicts.back().accuracy < 75);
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

TEST_CASE("the coach judges each cell of a salvo by what was known before it") {
  const game::Rules rules = game::customise({.size = "5x16", .fleet = "3,1", .touch = "no", .shots = "2"});
  const auto judged = [&](std::initializer_list<const char*> salvos) {
    Table table(rules, layout_of("A1+A2+A3,E16/C13+C14+C15,A1"));
    for (game::Seat seat = 0; const char* salvo : salvos) table.fire(seat++ % 2, salvo);
    return analyse(rules, 2, table.reports);
  };
  const Analysis one = judged({"C14 D15", "B1 B2", "C13 B13"});
  const Analysis other = judged({"D15 C14", "B2 B1", "B13 C13"});
  CHECK(one.verdicts == other.verdicts);
  CHECK(one.moves.at(1).chance > 0);  // though the first shot showed that it could not hit
  CHECK(one.moves.at(1).chance == other.moves.at(0).chance);
  CHECK(one.moves.at(0).best != one.moves.at(1).best);
  CHECK(one.moves.at(4).chance == Approx(1.0 / 3).margin(0.02));
  CHECK(one.moves.at(5).chance == 0);  // it would touch the ship that was hit
  CHECK(one.moves.at(5).best_chance > 0.25);
}

TEST_CASE("a match that ended before any shot has verdicts and no moves") {
  SeededRandom random(3);
  Table table(game::duel, game::deal_layout(game::duel, 2, random));
  table.act(game::Action::resign(0));
  CHECK(analyse(game::duel, 2, table.reports) == Analysis{{}, {{0, 0, 0}, {1, 0, 0}}});
}

TEST_CASE("of the shots that the coach rates alike, about that share hit") {
  const game::Rules& mode = coached_mode();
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
  CAPTURE(mode.name);
  for (const Band& band : bands) {
    CHECK(band.shots >= 15);
    CHECK(band.hits == Approx(band.expected).margin(3 * std::sqrt(band.variance)));
  }
}

}  // namespace
}  // namespace naval::bot::test
