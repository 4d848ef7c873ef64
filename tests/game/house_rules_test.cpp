#include "playing.hpp"
#include "support/catch.hpp"

namespace naval::game::test {
namespace {

const Layout few_ships = maps({{"aab.c"}, {"..xx", "...y"}});

std::optional<BadRules> fault_in(std::string_view options) {
  try {
    house_rules(options);
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return std::get<BadRules>(refusal.cause);
  }
}

TEST_CASE("a salvo gives a shot for each cell, in order, and then one turn") {
  Game game(house_rules("shots=3"), few_ships);
  CHECK(game.fire(0, "A4 J1 A3") == "0 A4 hit 1 =1; 0 J1 water =1; 0 A3 sunk 1 A3+A4 =2; turn 1 of 3");
  CHECK(game.timeout() == "passed 1; turn 0 of 3");
  CHECK(game.fire(0, "J2 B4 J3") == "0 J2 water =2; 0 B4 sunk 1 B4 =3; out 1 sunk; places 1,2");
  CHECK(game.state().tally(0).shots == 5);
}

TEST_CASE("a salvo is refused whole, even for a cell after the one that would win") {
  Game game(house_rules("shots=3"), few_ships);
  game.fire(0, "A3 A4 J1");
  CHECK(game.fault(0, "B4") == Cause(NotYourTurn{1}));
  game.timeout();
  CHECK(game.fault(0, "B4 C1") == Cause(WrongCount{3, false}));
  CHECK(game.fault(0, "B4 C1 C2 C3") == Cause(WrongCount{3, true}));
  CHECK(game.fault(0, "B4 C1 J1") == bad_cell(BadCell::repeated, "J1"));
  CHECK(game.fault(0, "B4 C1 C1") == bad_cell(BadCell::named_twice, "C1"));
  CHECK(game.fault(0, "B4 C1 Z99") == bad_cell(BadCell::off_the_board, "Z99"));
  CHECK(Game(house_rules("shots=5"), few_ships).fault(0, "C1 C2 C3 C4 C5 C6") == Cause(WrongCount{5, true}));
}

TEST_CASE("with a shot for each ship, a sinking costs its owner one, and there are never more than five") {
  Game game(*find_mode("salvo"), few_ships);
  CHECK(game.fire(0, "B4 J1 J2") == "0 B4 sunk 1 B4 =1; 0 J1 water =1; 0 J2 water =1; turn 1");
  CHECK(game.fire(1, "A1") == "1 A1 hit 0 =1; turn 0 of 3");
  game.timeout();
  CHECK(game.fire(1, "A2") == "1 A2 sunk 0 A1+A2 =2; turn 0 of 2");
  CHECK(Game(*find_mode("salvo"), maps({{"abcdefg"}, {"x"}})).state().shots_due() == 5);
}

TEST_CASE("the last order names all the cells that are left") {
  Game game(house_rules("size=5x5 fleet=1 shots=4"),
            maps({{"", "", "", "", "....a"}, {"", "", "", "", "....x"}}));
  for (int first = 0; first < 24; first += 4) {
    std::string order;
    for (int cell = first; cell < first + 4; ++cell) order += to_text(Cell(cell / 5, cell % 5)) + ' ';
    game.fire(0, order);
    game.fire(1, order);
  }
  CHECK(game.fault(0, "E5 A1") == Cause(WrongCount{1, true}));
  CHECK(game.fire(0, "E5") == "0 E5 sunk 1 E5 =1; out 1 sunk; places 1,2");
}

TEST_CASE("carriers and seaplanes are placed by their cells, in every rotation") {
  CHECK(placed("B1+A2+B3 A5+B6+A7 D1+E2+F1 D5+E4+F5", house_rules("fleet=V,V,V,V touch=no")) ==
        "A2+B1+B3,A5+A7+B6,D1+E2+F1,D5+E4+F5");
  const Rules rules = house_rules("size=16x16 fleet=T,V,3,1 touch=no");
  const std::string fleet = "N16+O16+P16+O15+O14 B1+A2+B3 P1-P3 A16";
  CHECK(placed(fleet, rules) == "N16+O14+O15+O16+P16,A2+B1+B3,P1+P2+P3,A16");
  CHECK(placed(placing_text(sample_fleet(rules)), rules) == fleet_text(sample_fleet(rules)));
  CHECK(placed("A1-A5", rules) == "size A1-A5");
  CHECK(placed("A1-A9", rules) == "size A1-A9");
  CHECK(placed("A1+B2+C3", rules) == "shapeless A1+B2+C3");
  CHECK(placed("A1+A1", rules) == "shapeless A1+A1");
  CHECK(placed("A15+A16+B1", rules) == "shapeless A15+A16+B1");
  CHECK(placed("B1+A2+B3 H1+G2+H3", rules) == "shape H1+G2+H3");
  CHECK(placed("B1+A2+B3 C4", rules) == "touch C4");
  CHECK(placed("P16+P17", rules) == "off P16+P17");
  CHECK(placed("B1+A2+B3 P1-P3 A16", rules) == "missing T");
  for (const char* word : {"A1-", "A1--A2", "A1-A2-A3", "+A1", "A1+B2-C3", ""})
    CHECK(!parse_named_ship(word));
}

TEST_CASE("house rules are read as people type them, and what is left out is as in duel") {
  const Rules rules = house_rules("size=8x12 fleet=T,4,V,3 touch=no shots=ships");
  CHECK(house_rules("size=8X12 fleet=3,v,t,4, touch=No shots=SHIPS") == rules);
  CHECK(house_rules("size=8×12").grid == Grid{8, 12});
  CHECK(house_rules("size=16").grid == Grid{16, 16});
  CHECK(house_rules("").plays_like(duel));
  CHECK(read_rules(Fields(to_text(rules)), custom) == rules);
}

TEST_CASE("rules that cannot be played are refused with the cause") {
  for (const std::string size : {"4x10", "10x17", "8x", "x", "8x8x8", "big", "4294967304x8"})
    CHECK(fault_in("size=" + size) == BadRules{BadRules::size, size});
  CHECK(fault_in("fleet=4,9") == BadRules{BadRules::ship, "9"});
  CHECK(fault_in("fleet=,") == BadRules{BadRules::ship_count});
  CHECK(fault_in("fleet=" + join(std::vector(21, 1))) == BadRules{BadRules::ship_count});
  CHECK(fault_in("size=5x6 fleet=7") == BadRules{BadRules::ship_too_long, "7"});
  CHECK(fault_in("size=5x5 fleet=5,5,5,5,5,1") == BadRules{BadRules::no_room});
  CHECK(fault_in("size=5x5 fleet=5,5,5,5 touch=no") == BadRules{BadRules::no_room_apart});
  CHECK(fault_in("size=5x5 fleet=T,T,T,T,T") == BadRules{BadRules::too_tight});
  CHECK(fault_in("touch=maybe") == BadRules{BadRules::touch, "maybe"});
  CHECK(fault_in("shots=6") == BadRules{BadRules::shots, "6"});
  CHECK(fault_in("again=1") == BadRules{BadRules::again, "1"});
  CHECK(fault_in("again=yes shots=ships") == BadRules{BadRules::again_in_a_salvo});
}

TEST_CASE("a full board is accepted if it is easily dealt") {
  CHECK(!fault_in("size=5x5 fleet=5,5,5,5,5"));
  CHECK(!fault_in("size=5x5 fleet=5,5,5 touch=no"));
  CHECK(!fault_in("size=5x5"));
  for (const Rules& mode : modes()) CHECK(std::ssize(sample_fleet(mode)) == mode.fleet.size());
}

}  // namespace
}  // namespace naval::game::test
