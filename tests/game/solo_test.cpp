#include "naval/game/progress.hpp"
#include "playing.hpp"
#include "support/catch.hpp"

namespace naval::game::test {
namespace {

Game small_solo() {
  return {solo, maps({{"aa.b",  //
                       "....",  //
                       "c..."}})};
}

TEST_CASE("solo: a shot is a hit or water, and a sinking is not announced") {
  Game game = small_solo();
  CHECK(game.fire(0, "A4 A3 a1") == "0 A4 hit =1; 0 A3 water =2; 0 A1 hit =3");
  CHECK(game.seen_by(0, 1) == Drawing{"x.~x......"});
}

TEST_CASE("solo: a repeated cell is ignored and not counted") {
  Game game = small_solo();
  CHECK(game.fire(0, "A1 A1 J10") == "0 A1 hit =1; 0 J10 water =2");
  CHECK(game.fire(0, "J10 A1").empty());
  CHECK(game.state().tally(0).shots == 2);
}

TEST_CASE("solo: an order with too many cells, or one off the board, is refused whole") {
  const Game game = small_solo();
  CHECK(game.fault(0, "A1 A2 A3 A4") == Cause(Fault::too_many_cells));
  CHECK(game.fault(0, "A1 K1") == bad_cell(BadCell::off_the_board, "K1"));
  CHECK(game.fault(0, "A11 A1") == bad_cell(BadCell::off_the_board, "A11"));
}

TEST_CASE("solo: the cells after the last hit are not counted") {
  Game game = small_solo();
  game.fire(0, "A1 A2 A4");
  CHECK(game.fire(0, "B1 C1 D1") == "0 B1 water =4; 0 C1 hit =5; places 1");
  CHECK(game.state().tally(0).points == 5);
  CHECK(game.fault(0, "E1") == Cause(Fault::over));
}

TEST_CASE("solo: resigning aborts it, and there is no clock") {
  Game game = small_solo();
  CHECK_THROWS_AS(game.timeout(), Refusal);
  CHECK(game.resign(0) == "aborted");
}

TEST_CASE("solo: shares are whole percentages, with halves rounded up") {
  CHECK(Progress{24, 12}.accuracy() == 50);
  CHECK(Progress{24, 12}.afloat() == 52);
  CHECK(Progress{8, 1}.accuracy() == 13);
  CHECK(Progress{40, 1}.accuracy() == 3);
  CHECK(Progress{3, 1}.accuracy() == 33);
  CHECK(Progress{0, 0}.accuracy() == 0);
}

}  // namespace
}  // namespace naval::game::test
