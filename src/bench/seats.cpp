// naval-bench seats: how much faster a program plays with many live matches on its connection than with one.
#include <fmt/core.h>

#include <array>

#include "figures.hpp"
#include "long_duel.hpp"
#include "naval/base/text.hpp"
#include "naval/bench/loopback.hpp"
#include "rig.hpp"

namespace naval::bench {
namespace {

// Two connections that meet in several duels, and take turns to fire in all of them at once.
class Rivals {
 public:
  Rivals(int port, std::int64_t seats) : players_{new_guest(port), new_guest(port)} {
    for (Client& player : players_) player.ask(fmt::format("set seats={}", seats));
    while (std::ssize(matches_) < seats) start_duel();
  }

  double moves_a_second() {
    // The last cell is for `start_duel`.
    constexpr int turns = long_duel::turns_each - 1;
    const Instant start = system_clock().now();
    for (int turn = 0; turn < turns; ++turn) {
      const std::string orders = join(matches_, "\n", [&](const std::string& match) {
        return fmt::format("in {} fire {}", match, long_duel::cell(turn));
      });
      for (Client& player : players_) {
        player.send(orders);
        for (auto left = matches_.size(); left > 0; --left) player.await("ok fire");
      }
    }
    return 2.0 * turns * static_cast<double>(matches_.size()) / seconds_since(start);
  }

 private:
  // It is then the first player's turn.
  void start_duel() {
    const Fields ticket = players_[0].ask("create duel clock=3600");
    const std::string in = fmt::format("in {} ", matches_.emplace_back(ticket.text("match")));
    players_[1].ask(fmt::format("join {} {}", ticket.text("match"), ticket.text("code")));
    for (const char* request : {long_duel::place, "ready"}) {
      for (Client& player : players_) player.ask(in + request);
    }
    if (players_[0].ask(in + "board").integer("turn") == 1)
      players_[1].ask(in + "fire " + long_duel::cell(long_duel::turns_each - 1));
  }

  std::array<Client, 2> players_;
  std::vector<std::string> matches_;
};

int run_seats(const ReadFlags& read_flags) {
  Rig rig;
  std::int64_t seats = 20;
  std::int64_t runs = 15;
  read_flags(rig.options_after({{"--seats", "Live matches on each connection", Option::Number{&seats, 2, 50}},
                                {"--runs", "Of each kind, in turn", Option::Number{&runs, 1, 1000}}}));

  const FreshServer server(rig);
  std::vector<double> one;
  std::vector<double> many;
  while (std::ssize(one) < runs) {
    one.push_back(Rivals(server.port, 1).moves_a_second());
    many.push_back(Rivals(server.port, seats).moves_a_second());
  }
  print_heading("median", "1 match", std::to_string(seats));
  print_ratio("moves a second", quantile(one, 0.5), quantile(many, 0.5), 1);
  return 0;
}

const Command seats_command{"seats", "Play many live matches on one connection, against one", run_seats};

}  // namespace
}  // namespace naval::bench
