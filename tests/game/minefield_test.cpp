#include "playing.hpp"
#include "support/catch.hpp"

namespace naval::game::test {
namespace {

Game minefield_for_three() {
  return {minefield, sea({"aa.b...",  //
                          "mm.n...",  //
                          "xx.y...",  //
                          "****..."},
                         {"ab", "mn", "xy"})};
}

TEST_CASE("minefield: only a sinking gives points, a bomb costs five, and the turn always passes") {
  Game game = minefield_for_three();
  CHECK(game.fire(0, "B1") == "0 B1 hit 1 =0; turn 1");
  CHECK(game.fire(1, "D1") == "1 D1 bomb =-5; turn 2");
  CHECK(game.fire(2, "B2") == "2 B2 sunk 1 B1+B2 =20; turn 0");
  CHECK(game.fire(0, "G7") == "0 G7 water =0; turn 1");
}

TEST_CASE("minefield: a refused shot keeps the turn") {
  Game game = minefield_for_three();
  game.play("A3 A1 D1");
  CHECK(game.fault(0, "A3") == bad_cell(BadCell::repeated, "A3"));
  CHECK(game.fault(0, "A2") == bad_cell(BadCell::own_ship, "A2"));
  CHECK(game.fault(0, "H1") == bad_cell(BadCell::off_the_board, "H1"));
  CHECK(game.fault(0, "G1 G2") == Cause(Fault::one_cell_only));
  CHECK(game.fault(1, "G1") == Cause(NotYourTurn{0}));
  CHECK(game.state().turn() == 0);
}

TEST_CASE("minefield: each sees their own ships and all shots") {
  Game game = minefield_for_three();
  game.play("B1 A4 D1 A3");
  CHECK(game.seen_by(0, 4) == Drawing{"++~-...", "x......", ".......", "*......"});
  CHECK(game.seen_by(1, 4) == Drawing{"..~#...", "-+.+...", ".......", "*......"});
  CHECK(game.seen_by({}, 4) == Drawing{"..~#...", "x......", ".......", "*......"});
}

TEST_CASE("minefield: the ships of somebody who resigns are wrecks, and count as fired at") {
  Game game = minefield_for_three();
  game.play("C4 C1");
  CHECK(game.resign(2) == "out 2 resigned C1+C2; turn 0");
  CHECK(game.fault(0, "C2") == bad_cell(BadCell::repeated, "C2"));
  CHECK(game.fault(2, "G1") == Cause(Fault::out));
  CHECK(game.seen_by(1, 3).back() == "##.#...");
  CHECK(game.play("G1 G2") == "1 G2 water =0; turn 0");
}

TEST_CASE("minefield: a resignation out of turn leaves the turn where it is") {
  Game game = minefield_for_three();
  CHECK(game.resign(1) == "out 1 resigned B1+B2,B4");
  CHECK(game.state().turn() == 0);
  CHECK(game.resign(2) == "out 2 resigned C1+C2,C4; places 1,3,2");
}

TEST_CASE("minefield: the last one afloat wins even with fewer points, and the rest are placed by points") {
  Game game = minefield_for_three();
  game.play("D1 C1 G1  D2 C2 A4  D3");
  CHECK(game.fire(1, "C4") == "1 C4 sunk 2 C4 =40; out 2 sunk; turn 0");
  CHECK(game.play("B1 G2 B2 G3 B4") == "0 B4 sunk 1 B4 =25; out 1 sunk; places 1,2,3");
}

TEST_CASE("minefield: points come before lasting longer, which parts equals") {
  const Layout layout = sea({"ab.m.x."}, {"ab", "m", "x"});
  Game points(minefield, layout);
  CHECK(points.play("G1 A1 G2 A4 G3 A6") == "0 A6 sunk 2 A6 =40; out 2 sunk; places 1,2,3");
  Game equals(minefield, layout);
  CHECK(equals.play("A4 G1 A6") == "0 A6 sunk 2 A6 =40; out 2 sunk; places 1,3,2");
}

TEST_CASE("minefield: somebody who quits comes after somebody who was sunk, whatever their points") {
  Game game(minefield, sea({"a..m.x."}, {"a", "m", "x"}));
  game.play("A4");
  CHECK(game.resign(0) == "out 0 resigned A1; places 3,2,1");
}

TEST_CASE("three lost turns in a row put a player out, and a shot starts the count again") {
  Game game = minefield_for_three();
  CHECK(game.timeout() == "passed 0; turn 1");
  game.play("G1 G2");
  game.timeout();
  game.play("G3 G4  G5 G6 G7");
  for (const auto* others : {"F1 F2", "F3 F4"}) {
    CHECK(game.timeout() == "passed 0; turn 1");
    game.play(others);
  }
  CHECK(game.timeout() == "passed 0; out 0 timeout A1+A2,A4; turn 1");
}

}  // namespace
}  // namespace naval::game::test
