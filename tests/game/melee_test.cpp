#include "playing.hpp"
#include "support/catch.hpp"

namespace naval::game::test {
namespace {

Game melee_for_three() {
  return {melee, maps({{"aa..."}, {".bb.."}, {".cc.d"}})};
}

TEST_CASE("melee: bombs fall together, on the pieces of all the others") {
  Game game = melee_for_three();
  CHECK(game.fire(2, "A1").empty());
  CHECK(game.fault(2, "A4") == Cause(AlreadyAimed{{0, 0}, 1}));
  CHECK(game.fire(0, "A2").empty());
  CHECK(game.fire(1, "E5") ==
        "0 A2 hit 1,2 =2; 1 E5 water =0; 2 A1 hit 0 =1; damage 0 A1; damage 1 A2; damage 2 A2; round 2 "
        "points 2,0,1");
}

TEST_CASE("melee: all who bomb a piece in one round score, and later it is water") {
  Game game = melee_for_three();
  CHECK(game.play("A5 A5 A5") ==
        "0 A5 hit 2 =1; 1 A5 hit 2 =1; 2 A5 water =0; damage 2 A5; round 2 points 1,1,0");
  CHECK(game.play("A5 E1 E1") == "0 A5 water =1; 1 E1 water =1; 2 E1 water =0; round 3 points 1,1,0");
}

TEST_CASE("melee: a map shows own pieces first, and a hit stays as the lowest seat") {
  Game game = melee_for_three();
  game.play("A3 A1 E5  A3 E5 E5  A2 E5 E5");
  CHECK(game.seen_by(0, 1) == Drawing{"-+1.."});
  CHECK(game.seen_by(2, 1) == Drawing{".--.+"});
  CHECK(game.seen_by({}, 5) == Drawing(5, "....."));
}

TEST_CASE("melee: players are placed by how long they lasted, then by points") {
  Game game = melee_for_three();
  game.play("A2 A5 E5");
  CHECK(game.play("A3 E5 A1") ==
        "0 A3 hit 1,2 =4; 1 E5 water =1; 2 A1 hit 0 =1; damage 0 A1; damage 1 A3; damage 2 A3; "
        "out 1 sunk; out 2 sunk; places 1,2,2");

  Game by_points(melee, maps({{"a...."}, {".b..."}, {"....c"}, {"...dd"}}));
  by_points.play("A2 A5 E5 E5");
  CHECK(by_points.play("A4 E5").ends_with("places 1,3,4,2"));
}

TEST_CASE("melee: when the last two sink each other, equals share first place") {
  Game game(melee, maps({{"a...."}, {".b..."}, {"..c.."}}));
  game.play("A3 A3 E5");
  CHECK(game.play("A2 A1").ends_with("out 0 sunk; out 1 sunk; places 1,1,3"));
}

TEST_CASE("melee: whoever resigns takes their pieces and their bomb with them") {
  Game game = melee_for_three();
  game.fire(2, "A1");
  game.fire(0, "A5");
  CHECK(game.resign(2) == "out 2 resigned");
  CHECK(game.fire(1, "E1") == "0 A5 water =0; 1 E1 water =0; round 2 points 0,0,0");
  CHECK(game.resign(0) == "out 0 resigned; places 2,1,3");
}

TEST_CASE("melee: the bombs fall when the only one awaited resigns") {
  Game game = melee_for_three();
  game.play("E1 E2");
  CHECK(game.resign(2) == "out 2 resigned; 0 E1 water =0; 1 E2 water =0; round 2 points 0,0,0");
}

TEST_CASE("melee: a round that runs out ends in the order of the protocol") {
  Game game(melee, maps({{"a...."}, {".b..."}, {"..c.."}, {"...d."}}));
  for (int round = 1; round <= 2; ++round) {
    game.play("E1 E1 E1");
    CHECK(game.timeout().starts_with("passed 3; 0 E1 water"));
  }
  game.play("A4 A3 E1");
  CHECK(game.timeout() ==
        "passed 3; out 3 timeout; 0 A4 water =0; 1 A3 hit 2 =1; 2 E1 water =0; damage 2 A3; out 2 sunk; "
        "round 4 points 0,1,0,0");
}

TEST_CASE("melee: when all who are left time out together, it is aborted") {
  Game game(melee, maps({{"a"}, {"b"}}));
  CHECK(game.timeout() == "passed 0; passed 1; round 2 points 0,0");
  game.timeout();
  CHECK(game.timeout() == "passed 0; passed 1; out 0 timeout; out 1 timeout; aborted");
}

TEST_CASE("melee: seats that resign together share a place") {
  Game game = melee_for_three();
  CHECK(game.act(Action::resign(std::vector{0, 2})) == "out 0 resigned; out 2 resigned; places 2,1,2");
}

TEST_CASE("melee: it ends after a hundred rounds") {
  Game game = melee_for_three();
  game.play("A5 E5 E5");
  for (int round = 2; round < 100; ++round) game.play("E5 E5 E5");
  CHECK(game.state().round() == 100);
  CHECK(game.play("E5 E5 E5").ends_with("places 1,2,2"));
}

}  // namespace
}  // namespace naval::game::test
