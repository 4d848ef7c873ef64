#include "protocol/fixture.hpp"

namespace naval::protocol {

TEST_CASE("options stand anywhere, in any letter case") {
  Arguments arguments("Limit=5 DUEL offset=2", Language::en);
  const store::Page page = arguments.page();
  CHECK(page.limit == 5);
  CHECK(page.offset == 2);
  CHECK(arguments.mode() == game::duel);
  CHECK(arguments.empty());
}

TEST_CASE("the rest of a line keeps its inner spaces") {
  Arguments arguments("ana  correct  horse", Language::en);
  CHECK(arguments.word("NAME") == "ana");
  CHECK(arguments.rest("PASSWORD") == "correct  horse");
  CHECK_THROWS_WITH(arguments.word("CODE"), "CODE is missing.");
}

TEST_CASE("an option that is given twice is refused") {
  Arguments arguments("limit=1 limit=2", Language::en);
  CHECK_THROWS_WITH(arguments.page(), "'limit=' is given twice.");
}

TEST_CASE("a wrong value is refused with the right ones") {
  const auto seats = [](std::string_view text, int most) {
    return Arguments(text, Language::en).integer("SEATS", 2, most);
  };
  CHECK(seats("4", 4) == 4);
  CHECK_THROWS_WITH(seats("5", 4), "SEATS must be a number from 2 to 4, not '5'.");
  CHECK_THROWS_WITH(seats("3", 2), "SEATS must be 2, not '3'.");
  CHECK_THROWS_WITH(Arguments("7x", Language::en).match(), "MATCH must be a whole number, not '7x'.");
  CHECK_THROWS_WITH(Arguments("draw=x", portuguese()).choice_option("draw", {"off", "on"}),
                    "draw tem de ser off ou on, e não 'x'.");
}

TEST_CASE("a cell is a letter and digits") {
  for (const auto* cell : {"A1", "z99"}) CHECK(looks_like_cell(cell));
  for (const auto* other : {"", "A", "1A", "A1x"}) CHECK_FALSE(looks_like_cell(other));
}

}  // namespace naval::protocol
