// Sequences of requests from four players. A line is a player's digit and a request, in which $M and $C stand
// for the latest match's number and code, $0 to $3 for the players' names, and $N for a name that is free.
// Six requests are the fuzzer's own: `!drop` reconnects, `!wait SECONDS` moves the clock on, `!shots COUNT`
// has everyone fire that many times, `!share PLAYER` reconnects as another device of that player, and
// `!promote` and `!erase` are the operator's orders about this one.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "fuzz/targets.hpp"
#include "fuzz/world.hpp"
#include "naval/base/random.hpp"
#include "naval/base/text.hpp"
#include "naval/bench/loopback.hpp"
#include "naval/game/cell.hpp"

namespace naval::fuzz {
namespace {

class Table {
 public:
  void perform(std::string_view line) {
    Player& player = players_.at(static_cast<unsigned char>(line.front()) % players_.size());
    std::string_view rest = trim(line.substr(1));
    const std::string request = expanded(rest);
    const std::string_view word = take_word(rest);
    const auto count = std::clamp<std::int64_t>(parse_integer(rest).value_or(1), 0, 2'000'000);
    if (word == "!drop") {
      player.socket = {};
    } else if (word == "!share") {
      player = {.token = players_.at(count % players_.size()).token, .shared = true};
    } else if (word == "!promote" || word == "!erase") {
      say_all(world_.dial_control(), fmt::format("{} subject={}\n", word.substr(1), player.name));
    } else if (word == "!wait") {
      world_.skip(Seconds(count));
    } else if (word == "!shots") {
      for (auto left = std::min(count, shots_left_); left > 0; --left, --shots_left_) volley();
    } else if (const auto found = split_lines(request + '\n');
               found.lines.size() == 1 && !found.overflowed && request.find('\xff') == std::string::npos) {
      ask(player, request);
    }
  }

 private:
  struct Player {
    Descriptor socket;
    std::string unread;
    std::string name;
    std::string token;
    std::map<std::string, std::string> fleet_seen;  // whose, in each match since its start
    game::Grid grid{10, 10};
    std::int64_t shots = 1;  // in the latest turn
    bool shared = false;
  };

  std::string expanded(std::string_view text) const {
    static int names_made = 0;
    std::string made;
    for (std::size_t at = 0; at < text.size(); ++at) {
      const char code = text[at] == '$' && at + 1 < text.size() ? text[++at] : '\0';
      if (code == '\0') made += text[at];
      if (code == 'M') made += match_;
      if (code == 'C') made += code_;
      if (code == 'N') made += "name" + std::to_string(++names_made);
      if (code >= '0' && code <= '3') made += players_.at(code - '0').name;
    }
    return made;
  }

  void volley() {
    for (Player& player : players_) {
      if (player.name.empty()) continue;
      std::vector<std::string> order(player.shots);
      for (std::string& cell : order)
        cell = game::to_text(game::Cell{random_.below(player.grid.rows), random_.below(player.grid.cols)});
      ask(player, join(order, " "));
    }
  }

  void ask(Player& player, const std::string& request) {
    try {
      if (!player.socket) {
        player.socket = world_.dial_text();
        player.unread.clear();
        exchange(player, player.shared ? "set draw=off shared=on" : "set draw=off");
        exchange(player, player.token.empty() ? "guest" : "resume " + player.token);
      }
      exchange(player, request);
    } catch (const bench::Disconnected&) {
      player.socket = {};  // it quit, was idle, or was replaced
    }
  }

  void exchange(Player& player, const std::string& request) {
    bench::send_all(player.socket, request + '\n');
    for (bool in_rows = false, replied = false; !replied;) {
      while (player.unread.find('\n') == std::string::npos) bench::receive_more(player.socket, player.unread);
      const std::string line = player.unread.substr(0, player.unread.find('\n'));
      player.unread.erase(0, line.size() + 1);
      replied = check_text_line(line);
      must(!in_rows || !line.starts_with("* "), "no event comes among the rows of a reply", line);
      in_rows = in_rows || line.starts_with("= ");
      note(player, line);
    }
  }

  void note(Player& player, const std::string& line) {
    const Fields fields(line);
    const auto keep = [&](std::string& kept, std::string_view key) {
      if (line.starts_with("ok ") && fields.has(key)) kept = fields.text(key);
    };
    keep(match_, "match");
    keep(code_, "code");
    if (fields.has("token")) {
      keep(player.token, "token");
      keep(player.name, "name");
      player.fleet_seen.clear();
    }
    const std::string match(fields.text("match"));
    if (line.starts_with("* turn ")) player.shots = fields.integer("shots").value();
    if (line.starts_with("* started ")) {
      player.grid = {static_cast<int>(fields.integer("rows").value()),
                     static_cast<int>(fields.integer("cols").value())};
      player.shots = 1;
      player.fleet_seen[match] = fields.text("seat");
    }
    // A melee's seats are numbered anew as it starts, so one that is opened before then says nothing.
    if (line.starts_with("ok open ") && fields.text("state") == "playing")
      player.fleet_seen[match] = fields.text("seat");
    if (const auto own = player.fleet_seen.find(match); own != player.fleet_seen.end()) {
      const bool secret = line.starts_with("* fleet ") || line.starts_with("* damage ");
      must(!secret || fields.text("seat") == own->second, "nobody is told another's secrets", line);
    }
  }

  World& world_ = World::next();
  std::array<Player, 4> players_;
  std::string match_ = "1";
  std::string code_;
  SeededRandom random_{1};
  std::int64_t shots_left_ = 100;
};

}  // namespace

void players(std::string_view input) {
  Table table;
  for (const std::string_view line : split(input, "\n")) table.perform(line);
}

}  // namespace naval::fuzz
