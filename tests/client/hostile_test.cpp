// A server that garbles what it says, and a player who presses anything.
#include <array>
#include <deque>

#include "naval/base/unicode.hpp"
#include "plain/drawing.hpp"
#include "screen/app.hpp"
#include "support/catch.hpp"
#include "told.hpp"

namespace naval::client::test {
namespace {

std::string garbled(std::string line, Random& random) {
  constexpr std::array values{"-1",   "2",    "9",     "10",           "99999999999", "",
                              "Z99",  "J10",  "1,1,1", "melee",        "solo",        "duel",
                              "over", "open", "sunk",  "\x1b]0;x\x07", "A1+C3/",      "海戦"};
  const auto equals = line.find('=', 1 + random.below(static_cast<int>(line.size())));
  if (equals == std::string::npos) return line;
  return line.replace(equals + 1, line.find(' ', equals) - equals - 1,
                      values.at(random.below(values.size())));
}

Key any_key(Random& random) {
  constexpr std::string_view letters = "abcjkmnqrstvwxy 0129,u>";
  const auto kind = static_cast<Key::Kind>(random.below(static_cast<int>(Key::Kind::click)));
  return random.below(2) == 0 || kind == Key::Kind::character
             ? Key::typed(letters.substr(random.below(letters.size()), 1))
             : Key{kind};
}

// A likely answer to a request.
std::vector<std::string> answer(std::string_view request, const PlayedMatch& played, Random& random) {
  const std::string verb(take_word(request));
  std::vector<std::string> lines{"= move seat=0 cell=A1 chance=0.1 best=B2 best_chance=0.3",
                                 "= verdict seat=0 name=a match=7"};
  if (verb == "games")
    lines.assign(random.below(7), "= game match=8 mode=duel players=p0,b due=yes ms=9 clock=86400");
  if (verb == "chat") lines = {"= said name=a nick=b text=c"};
  if (verb == "replay") lines = played.rows();
  if (verb == "replay" && random.below(2) == 0) lines.resize(random.below(static_cast<int>(lines.size())));
  lines.push_back(fmt::format("ok {} name=p0 guest=no match=7 mode={} seats={} seat=0 host=yes state={}",
                              verb, played.mode.name, played.seats, verb == "board" ? "playing" : "open"));
  return lines;
}

}  // namespace

TEST_CASE("No garbled line and no key brings the client down, or reaches the screen as a control code") {
  const int seed = GENERATE(range(0, 24));
  CAPTURE(seed);
  SeededRandom random(seed);
  const PlayedMatch played(game::modes()[seed % game::modes().size()], seed);
  Scripted client;
  client.shares = seed % 3 > 0;
  client.sign_in();
  const Options options{.language = languages()[seed / 4 % languages().size()], .command = "join"};
  const Endpoint endpoint(std::nullopt, false, {"unused"});
  App app(options, client.session, endpoint);

  std::deque<std::string> events{"* seated match=7 seat=0 name=p0",
                                 "* fleet match=7 seat=0 ships=A1+A2,C3+D3",
                                 "* away match=7 seat=0",
                                 "* starting match=7 ms=1",
                                 "* said match=7 name=a text=b",
                                 "* due match=8 mode=duel ms=1",
                                 "* renamed match=7 seat=0 name=p0 nick=x"};
  for (const std::string& line : played.live()) events.push_back(line);
  const auto hear = [&](const std::string& line) {
    client.hear({random.below(60) == 0 ? garbled(line, random) : line});
  };
  bool printable_throughout = true;
  for (int step = 0; step < 60; ++step) {
    app.tick();
    Canvas canvas(app.size(step % 10 == 0 ? Size{130, 45} : Canvas::least));
    app.draw(canvas);
    for (int at = 0; at < canvas.width() * canvas.height(); ++at) {
      printable_throughout &= is_printable(canvas.at(at % canvas.width(), at / canvas.width()).text);
    }
    if (client.session.match())
      printable_throughout &= is_printable(join(draw_match({}, *client.session.match())));
    const Key click{.kind = Key::Kind::click, .x = random.below(80), .y = random.below(24)};
    app.press(random.below(5) == 0 ? click : any_key(random), canvas);

    const std::string requests = client.session.take_output();
    for (const auto request : split(requests, "\n")) {
      for (const std::string& line : answer(request, played, random)) hear(line);
    }
    for (int count = random.below(step + 1); count > 0 && !events.empty(); --count, events.pop_front())
      hear(events.front());
    if (random.below(30) == 0) {
      client.session.disconnected();
      client.session.connected();
      hear("* hello protocol=1");
    }
  }
  CHECK(printable_throughout);
}

}  // namespace naval::client::test
