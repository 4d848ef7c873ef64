#include "naval/base/unicode.hpp"
#include "naval/client/message.hpp"
#include "naval/client/options.hpp"
#include "screen/table.hpp"
#include "support/catch.hpp"

namespace naval::client::test {

TEST_CASE("Control codes do not get past the reading of a line") {
  const Message message("* said name=a\x1b[2J text=\"\x07\xc2\x9b\xff\u202e!\"");
  CHECK(message.text("name") == "a\uFFFD[2J");
  CHECK(message.text("text") == "\uFFFD\uFFFD\uFFFD\uFFFD!");
}

TEST_CASE("An event with a seat or a cell that does not exist is refused") {
  const auto readable = [](const char* line) {
    return read_event(Message(line), game::minefield, 2).has_value();
  };
  CHECK(readable("* shot seat=1 cell=G7 result=hit target=0 points=0 new-field=1"));
  for (const char* line : {
           "* shot seat=2 cell=G7 result=water",
           "* shot seat=-1 cell=G7 result=water",
           "* shot seat=1 cell=H1 result=water",
           "* shot seat=1 cell=A8 result=water",
           "* shot seat=1 cell=A1 result=hit",
           "* shot seat=1 cell=A1 result=hit target=2",
           "* shot seat=1 cell=A1 result=sunk target=0 ship=J10",
           "* turn",
           "* round round=1 points=0",
           "* out seat=0 reason=resigned wrecks=Z99",
           "* over result=finished places=1,2 points=0,0 fleets=A1 bombs=",
       }) {
    CAPTURE(line);
    CHECK_FALSE(readable(line));
  }
}

TEST_CASE("An address is a host, with or without a port") {
  const auto parsed = [](const char* text) {
    return Address::parse(text) ? Address::parse(text)->text() : "refused";
  };
  CHECK(parsed(" Naval.Example ") == "naval.example:20002");
  CHECK(parsed("localhost:1234") == "localhost:1234");
  CHECK(parsed("::1") == "[::1]:20002");
  CHECK(parsed("[::1]:5") == "[::1]:5");
  for (const char* text : {"", ":1", "a:", "a:0", "a:65536", "a:x", "[::1", "[::1]x5", "http://a"}) {
    CAPTURE(text);
    CHECK(parsed(text) == "refused");
  }
}

TEST_CASE("The boards of every mode fit any window from the least one up") {
  for (const game::Rules& rules : game::modes()) {
    bool fit = true;
    for (Size window = Canvas::least; window.width < 220; ++window.width) {
      for (window.height = Canvas::least.height; window.height < 70; ++window.height) {
        const Panels panels(window, rules);
        // They are drawn by the size of the canvas that they asked for.
        fit = fit && panels.whole.width <= window.width && panels.whole.height <= window.height &&
              panels.legend_row() + (rules.grid.rows > 10 ? 4 : 9) <= panels.whole.height &&
              Panels(panels.whole, rules).cell.width == panels.cell.width;
      }
    }
    CAPTURE(rules.name);
    CHECK(fit);
    CHECK(Panels({180, 50}, rules).cell.height > Panels(Canvas::least, rules).cell.height);
  }
}

TEST_CASE("Two boards of any size leave the least window a row for the chat") {
  game::Rules rules = game::custom;
  rules.grid = {GENERATE(range(game::smallest_side, game::largest_side + 1)),
                GENERATE(range(game::smallest_side, game::largest_side + 1))};
  const Panels panels(Canvas::least, rules);
  Canvas canvas(panels.whole);
  CHECK(panels.whole.width <= Canvas::least.width);
  CHECK(panels.right.x + 2 + panels.cell.width * rules.grid.cols < panels.whole.width);
  CHECK(panels.right_pane(canvas, "").height > 0);
  CHECK(Panels(panels.whole, rules).cell.width == panels.cell.width);
}

TEST_CASE("Text is cut and wrapped by the columns that it takes") {
  Canvas canvas({80, 1});
  CHECK(canvas.put(0, 0, "Joa\u0303o 海戦海戦", Style::plain, 9) == 8);
  CHECK(canvas.at(2, 0).text == "a\u0303");
  CHECK(canvas.at(7, 0).text == "…");
  CHECK(wrap("um porta-aviões à vista", 8) == std::vector<std::string>{"um", "porta-av", "iões à", "vista"});
}

}  // namespace naval::client::test
