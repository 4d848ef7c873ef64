#include "naval/base/unicode.hpp"
#include "naval/catalogue/modes.hpp"
#include "protocol/fixture.hpp"

namespace naval::protocol {

TEST_CASE("help on every subject fits a terminal, in every language") {
  Visitor visitor;
  std::vector<std::string_view> subjects{""};
  for (const game::Rules& mode : game::modes()) subjects.push_back(mode.name);
  for (const Topic* topic : topics()) {
    for (const Command& command : topic->commands) subjects.push_back(command.name);
  }
  for (const Language language : languages()) {
    visitor.ask(fmt::format("set draw=off lang={}", code_of(language)));
    for (const auto subject : subjects) {
      const std::string help = visitor.read(fmt::format("help {}", subject));
      CAPTURE(help);
      CHECK((help.starts_with("| ") && help.ends_with("\nok help\n")));
      CHECK(help.find('{') == std::string::npos);
      for (const auto line : split(help, "\n")) CHECK(display_width(line) < 80);
    }
  }
}

TEST_CASE("help offers the other languages, each in its own words") {
  Visitor visitor;
  CHECK_THAT(visitor.read("help"),
             Catch::Contains("Para português: set lang=pt") && !Catch::Contains("lang=en"));
  for (const Language language : languages())
    CHECK_THAT(visitor.read("help set"), Catch::Contains(std::string(code_of(language))));
}

TEST_CASE("modes gives each game's values and words") {
  const Reply reply = Visitor().ask("modes");
  REQUIRE(reply.rows.size() == game::modes().size());
  for (const Record& row : reply.rows) CHECK_FALSE(row.text("brief").empty());
  const std::string lines = render(reply, {.draw = false});
  CHECK_THAT(lines, Catch::Contains("= mode mode=solo rows=10 cols=10 fleet=T,4,3,3,2,2,2,1,1,1,1 touch=no "
                                    "shots=3 again=no min_seats=1 max_seats=1 seats=1 pace=free opening=full "
                                    "boards=shared placing=no rated=no coach=yes title=Solo brief="));
  CHECK_THAT(lines,
             Catch::Contains(" seats=2 fleets=3,3,2,2,1,1/1,1,1,1,1,1,1,1/1,1,1,1,1,1 bombs=7 pace=turns "));
}

TEST_CASE("rules are worded from their values") {
  game::Rules rules = game::duel;
  CHECK(describe_mode(rules, Language::en).rules.front() ==
        "Each player hides ships of 5, 4, 3, 3 and 2 cells on a 10×10 map of their own. They may touch.");
  rules.grid = {8, 12};
  rules.fleet = {4, 2};
  rules.touch = false;
  rules.shots = 3;
  CHECK_THAT(join(describe_mode(rules, portuguese()).rules, " "),
             Catch::StartsWith("Cada um esconde navios de 4 e 2 casas no seu mapa de 8×12. Nenhum encosta em "
                               "outro, nem pelos cantos. 3 tiros por vez."));
}

TEST_CASE("classic is refused where lines are not straight on a socket") {
  Visitor visitor;
  visitor.ask("guest");
  CHECK_THAT(visitor.read("classic"), Catch::StartsWith("err bad-request") && Catch::Contains("WebSocket"));
  CHECK(visitor.ask("games").rows.empty());
}

TEST_CASE("a handler returns typed fields, and a shot is answered later") {
  Visitor visitor;
  CHECK(get<bool>(visitor.ask("guest").end["guest"]));
  CHECK(get<Texts>(visitor.ask("solo").end["fleet"]).front() == "T");
  const Reply fired = visitor.ask("a1, A1");
  CHECK(fired.end.kind == "fire");
  CHECK(fired.end.integer("total") == 1);
  CHECK_THAT(render(fired, {.language = portuguese()}),
             Catch::StartsWith("| Casa ignorada, que não conta: 1 "));
}

TEST_CASE("a board's reply can be drawn after the match has moved on") {
  Visitor visitor;
  visitor.ask("guest");
  visitor.ask("solo");
  const Reply board = visitor.ask("board");
  const std::string before = render(board, {});
  visitor.ask("A1");
  visitor.ask("resign");
  CHECK(render(board, {}) == before);
  CHECK_THAT(before, Catch::Contains("| A  .  .  ."));
}

}  // namespace naval::protocol
