#include "protocol/fixture.hpp"

namespace naval::protocol {

TEST_CASE("each type of field has its logfmt, and nothing is left out") {
  const Record record{"all",
                      {{"integer", -3},
                       {"decimal", Decimal{0.5, 4}},
                       {"flag", false},
                       {"text", "a \"b\""},
                       {"empty", ""},
                       {"time", Timestamp(Seconds(86400))},
                       {"numbers", std::vector{1, 2, 3}},
                       {"texts", Texts{"a", "b"}},
                       {"nothing", std::optional<int>()},
                       {"none", unless_empty(Texts())}}};
  CHECK(
      render(record) ==
      R"(* all integer=-3 decimal=0.5000 flag=no text="a \"b\"" empty="" time=1970-01-02T00:00:00Z numbers=1,2,3 texts=a,b)"
      "\n");
  CHECK(holds_alternative<bool>(record["flag"]));
  CHECK(holds_alternative<std::string>(record["empty"]));
}

TEST_CASE("a reply is its rows, its prose if drawing is on, and its end") {
  const Reply reply{{"top", {{"count", 2}}},
                    {{"row", {{"name", "João"}, {"rank", 1}}}, {"row", {{"name", "bia"}}}},
                    [](Prose& prose, const Reply& top) {
                      prose.table({{{"who"}, "name"}, {{"rank"}, "rank"}}, top.rows, {});
                    }};
  const std::string rows = "= row name=João rank=1\n= row name=bia\n";
  CHECK(render(reply, {.draw = false}) == rows + "ok top count=2\n");
  CHECK(render(reply, {}) == rows + "| who   rank\n| João  1\n| bia   -\nok top count=2\n");
}

TEST_CASE("events keep their fields and their order") {
  const game::Ship ship = game::parse_ship("A1+A2").value();
  CHECK(rendered(game::Turn{1}) == "* turn match=7 seat=1 ms=1500 shots=1\n");
  CHECK(rendered(game::Dealt{0, {ship, ship}}) == "* fleet match=7 seat=0 ships=A1+A2,A1+A2\n");
  CHECK(rendered(game::Shot{0, {1, 2}}) == "* shot match=7 seat=0 cell=B3 result=water points=0\n");
  CHECK(rendered(game::Shot{0, {0, 1}, game::ShotResult::sunk, 20, {1}, ship}) ==
        "* shot match=7 seat=0 cell=A2 result=sunk points=20 target=1 ship=A1+A2\n");
  CHECK(rendered(hall::Revealed{{{}, {0}, {{{ship}}}}, "ab"}) ==
        "* over match=7 result=aborted points=0 salt=ab fleets=A1+A2 bombs=\"\" counted=no\n");
  CHECK(rendered(hall::PresenceChanged{"ana", hall::Presence::playing}) ==
        "* presence name=ana presence=playing\n");
}

TEST_CASE("an event is narrated in the client's language, and a player's text stays text") {
  CHECK(rendered(hall::Notice{"{text} 100%"}, {.language = portuguese()}) ==
        "* notice text=\"{text} 100%\"\n| Aviso: {text} 100%\n");
}

TEST_CASE("plurals go by the language's rule") {
  const auto points = [](Language language, int count) {
    return tr_plural(language, "{count} point", "{count} points", count);
  };
  CHECK(points(Language::en, 1) == "1 point");
  CHECK(points(Language::en, -5) == "-5 points");
  CHECK(points(portuguese(), 0) == "0 pontos");
  CHECK(points(portuguese(), 1) == "1 ponto");
  CHECK(tr_plural(portuguese(), "{name} has one", "{name} has {count} of {what}", 2, "ana", "them") ==
        "ana has 2 of them");
}

TEST_CASE("every language has a code and a name of its own") {
  for (const Language language : languages()) {
    CHECK(language_with_code(code_of(language)) == language);
    CHECK((own_name(language) == "English") == (language == Language::en));
  }
  CHECK_FALSE(language_with_code("xx"));
}

}  // namespace naval::protocol
