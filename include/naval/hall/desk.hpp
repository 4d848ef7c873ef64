#pragma once

#include "naval/hall/hall.hpp"
#include "naval/store/orders.hpp"

namespace naval::hall {

// The operator's desk in a running server. What cannot be done throws one line that says why.
class Desk {
 public:
  struct Visitor {
    PlayerId id{};
    std::string name;
    bool account = false;
    std::string address;
    bool playing = false;
    MatchId match{};
  };
  struct Census {
    const game::Rules* mode = nullptr;
    int open = 0;
    int playing = 0;  // without the solos whose players are away
  };

  explicit Desk(Hall& hall) : hall_(hall), opened_(hall.services.clock.now()) {}

  Seconds uptime() const;
  int players_online() const;
  std::vector<Census> census() const;
  // The first few after this one, by id.
  std::vector<Visitor> visitors(PlayerId after, std::size_t most) const;
  std::vector<std::string> banned_networks() const;

  // Returns the name as its player spells it.
  std::string kick(std::string_view name);
  // Returns how many were told.
  int announce(const std::string& text);
  store::Outcome carry_out(const store::Order& order);

 private:
  void abort(MatchId match);

  Hall& hall_;
  const Instant opened_;
};

}  // namespace naval::hall
