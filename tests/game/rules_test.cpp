#include "naval/game/referee.hpp"
#include "naval/game/ships.hpp"
#include "support/catch.hpp"

namespace naval::game {
namespace {

TEST_CASE("the text of a mode's rules holds all that decides its matches") {
  for (const Rules& mode : modes()) {
    Rules other = mode == solo ? duel : solo;
    const auto read = read_rules(Fields(to_text(mode)), other);
    REQUIRE(read);
    CHECK(to_text(*read) == to_text(mode));
    CHECK(read_rules(Fields(to_text(mode)), mode) == mode);
  }
}

TEST_CASE("a larger table of minefield shares out the same number of cells") {
  CHECK(to_text(minefield.fleet_for(2)) == "3,3,2,2,1,1");
  CHECK(to_text(minefield.fleet_for(3)) == "1,1,1,1,1,1,1,1");
  CHECK(to_text(minefield.fleet_for(4)) == "1,1,1,1,1,1");
  CHECK(melee.fleet_for(10) == melee.fleet);
}

TEST_CASE("rules that cannot be played are not read") {
  const char* text =
      GENERATE("rows=17", "cols=4", "rows=ten", "fleet=", "fleet=9", "fleet=0", "fleet=2,X",
               "fleet=1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", "touch=maybe", "shots=2 again=yes",
               "shots=6", "shots=ships boards=shared", "again=yes pace=rounds boards=shared", "bombs=1",
               "max_seats=3", "min_seats=1", "pace=free", "pace=slow");
  CAPTURE(text);
  CHECK(!read_rules(Fields(text), duel));
}

TEST_CASE("whatever is dealt is legal, also by rules that no mode has") {
  std::vector<Rules> all(modes().begin(), modes().end());
  all.push_back(read_rules(Fields("fleet=4,3,3,2,2,2,1,1,1,1 touch=no"), duel).value());
  all.push_back(read_rules(Fields("rows=8 fleet=T,4,1 touch=no"), duel).value());
  all.push_back(read_rules(Fields("rows=10 cols=9 fleet=T,1 touch=no bombs=20"), minefield).value());
  SeededRandom random(1);
  for (const Rules& rules : all) {
    for (int deal = 0; deal < 60; ++deal) {
      const int seats = rules.fewest_seats + deal % (rules.most_seats - rules.fewest_seats + 1);
      const Layout layout = deal_layout(rules, seats, random);
      CAPTURE(to_text(rules), fleets_text(layout));
      REQUIRE(!check_layout(rules, layout));
    }
  }
}

}  // namespace
}  // namespace naval::game
