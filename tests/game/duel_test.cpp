#include "naval/game/ships.hpp"
#include "playing.hpp"
#include "support/catch.hpp"

namespace naval::game::test {
namespace {

Game small_duel() {
  return {duel, maps({{"aab"}, {"..xx", "...y"}})};
}

TEST_CASE("duel: turns alternate, points are cells hit, and a sinking shows the ship") {
  Game game = small_duel();
  CHECK(game.fire(0, "A3") == "0 A3 hit 1 =1; turn 1");
  CHECK(game.fire(1, "A4") == "1 A4 water =0; turn 0");
  CHECK(game.fault(0, "A3") == bad_cell(BadCell::repeated, "A3"));
  CHECK(game.fire(0, "A4") == "0 A4 sunk 1 A3+A4 =2; turn 1");
  CHECK(game.fire(1, "A3") == "1 A3 sunk 0 A3 =1; turn 0");
  CHECK(game.seen_by(0, 1, 0) == Drawing{"++-~......"});
  CHECK(game.seen_by(0, 2, 1) == Drawing{"..##......", ".........."});
  CHECK(game.fire(0, "B4") == "0 B4 sunk 1 B4 =3; out 1 sunk; places 1,2");
}

TEST_CASE("with `again`, a hit or a sinking keeps the turn") {
  Game game(read_rules(Fields("again=yes"), duel).value(), small_duel().state().layout());
  CHECK(game.fire(0, "A3") == "0 A3 hit 1 =1; turn 0");
  CHECK(game.fire(0, "A4") == "0 A4 sunk 1 A3+A4 =2; turn 0");
  CHECK(game.fire(0, "J1") == "0 J1 water =2; turn 1");
}

TEST_CASE("duel: quitting shows no wrecks, and the other wins") {
  CHECK(small_duel().resign(1) == "out 1 resigned; places 1,2");
  Game idle = small_duel();
  for (int turn = 0; turn < 4; ++turn) idle.timeout();
  CHECK(idle.timeout() == "passed 0; out 0 timeout; places 2,1");
}

TEST_CASE("duel: a fleet may be given in any order and direction, with ships touching") {
  CHECK(placed("A2-A1 B1-B5 F1-C1 J8-J10 C2-C4") == "A1+A2,B1+B2+B3+B4+B5,C1+D1+E1+F1,J8+J9+J10,C2+C3+C4");
}

TEST_CASE("duel: a bad fleet is refused with the ship and the cause") {
  CHECK(placed("A7-A11") == "off A7-A11");
  CHECK(placed("A1-B5") == "bent A1-B5");
  CHECK(placed("A1-A6") == "size A1-A6");
  CHECK(placed("A1-A3 B1-B3 C1-C3") == "size C1-C3");
  CHECK(placed("A1-A5 A3-D3") == "overlap A3-D3");
  CHECK(placed("A1-A5 C1-C4 E1-E3 G1-G3") == "missing 2");
}

TEST_CASE("the commitment is the SHA-256 of salt, fleets and bombs") {
  const Layout layout = sea({"aa.*", "m..*"}, {"a", "m"});
  CHECK(fleets_text(layout) == "A1+A2/B1");
  CHECK(bombs_text(layout) == "A4,B4");
  // printf '%s|%s|%s' 00ff A1+A2/B1 A4,B4 | sha256sum
  CHECK(commitment("00ff", layout) == "64e7334ec1b131cb664d9d6acbab47cd1b2aef613e350b9e0754c00859714892");
  CHECK(parse_layout("A1+A2/B1", "A4,B4") == layout);
  CHECK_FALSE(parse_layout("A1+Q2/B1", ""));
}

}  // namespace
}  // namespace naval::game::test
