#pragma once

#include <thread>

#include "figures.hpp"
#include "naval/bench/loopback.hpp"
#include "naval/game/rules.hpp"

namespace naval::bench {

// A member who signs in and a guest who duels the computer, timed beside whatever else the server does.
class HonestPlayers {
 public:
  explicit HonestPlayers(int port) : member_(port), duellist_(new_guest(port)) {
    member_.ask("register " + credentials_);
    member_.ask("logout");
  }

  void visit(Timings& timings) {
    timings.time("a login", [&] { member_.ask("login " + credentials_); });
    member_.ask("logout");
    for (int shot = 0; shot < 3; ++shot) {
      std::this_thread::sleep_for(Millis(40));
      if (!in_play_) start_duel();
      exchange_shots(timings);
    }
  }

 private:
  void start_duel() {
    duellist_.ask("create duel pause=0");
    duellist_.ask("bot hard");
    untried_ = game::duel.grid.cells();
    in_play_ = true;
    request_and_await_turn("ready");
  }

  void exchange_shots(Timings& timings) {
    const game::Cell cell = untried_.nth(0);
    untried_ -= game::CellSet{cell};
    const Instant start = system_clock().now();
    const Instant acknowledged = request_and_await_turn("fire " + game::to_text(cell));
    timings.add("a shot", 1000 * std::chrono::duration<double>(acknowledged - start).count());
    if (in_play_) timings.add("and its answer", 1000 * seconds_since(start));
  }

  // Returns when the `ok` came.
  Instant request_and_await_turn(const std::string& request) {
    duellist_.send(request);
    std::optional<Instant> acknowledged;
    for (bool my_turn = false; !acknowledged || (in_play_ && !my_turn);) {
      const std::string line = duellist_.next_line();
      if (line.starts_with("err ") || line.starts_with("* passed "))
        throw std::runtime_error("an honest player was told: " + line);
      if (line.starts_with("ok ")) acknowledged = system_clock().now();
      if (line.starts_with("* turn ")) my_turn = Fields(line).integer("seat") == 0;
      if (line.starts_with("* over ")) in_play_ = false;
    }
    return *acknowledged;
  }

  const std::string credentials_ = "honest correct horse battery";
  Client member_;
  Client duellist_;
  game::CellSet untried_;
  bool in_play_ = false;
};

}  // namespace naval::bench
