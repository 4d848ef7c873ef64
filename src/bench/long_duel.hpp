// A duel that lasts: every ship has a cell in the first column, where nobody fires.
#pragma once

#include <fmt/core.h>

#include <array>
#include <string>

#include "naval/bench/loopback.hpp"

namespace naval::bench {
namespace long_duel {

inline constexpr const char* place = "place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2";
inline constexpr int turns_each = 90;

inline std::string cell(int turn) {
  return fmt::format("{:c}{}", 'A' + turn / 9, 2 + turn % 9);
}

}  // namespace long_duel

// One between two new guests.
class LongDuel {
 public:
  static constexpr int most_shots = 2 * long_duel::turns_each;

  explicit LongDuel(int port) : players_{new_guest(port), new_guest(port)} {
    const Fields ticket = players_[0].ask("create duel clock=3600");
    way_in = fmt::format("{} {}", ticket.text("match"), ticket.text("code"));
    players_[1].ask("join " + way_in);
    for (Client& player : players_) player.ask(long_duel::place);
    for (Client& player : players_) player.ask("ready");
    first_seat_ = players_[0].await("* turn ").integer("seat").value();
  }

  static std::string cell_of(int shot) { return long_duel::cell(shot / 2); }
  void fire(int shot) { players_.at((first_seat_ + shot) % 2).ask("fire " + cell_of(shot)); }

  std::string way_in;

 private:
  std::array<Client, 2> players_;
  std::int64_t first_seat_ = 0;
};

}  // namespace naval::bench
