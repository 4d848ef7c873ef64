#pragma once

#include "naval/hall/hall.hpp"
#include "naval/store/orders.hpp"

namespace naval::hall {

// What an operator asks of a running server. What cannot be done throws one line that says why.
class Administration {
 public:
  struct Visitor {
    PlayerId id{};
    std::string name;
    bool account = false;
    std::string address;
    bool playing = false;
    MatchId match{};
    bool program = false;
  };

  explicit Administration(Hall& hall) : hall_(hall), opened_(hall.services.clock.now()) {}

  Seconds uptime() const { return std::chrono::floor<Seconds>(hall_.services.clock.now() - opened_); }
  bool can_store() const { return hall_.services.store.writable(); }
  int players_online() const { return hall_.services.roster.online(); }
  Directory::Census census(std::string_view mode) const { return hall_.services.directory.census(mode); }
  // The first few after this one, by id.
  std::vector<Visitor> visitors(PlayerId after, std::size_t most) const;
  std::vector<std::string> banned_networks() const {
    return hall_.services.store.read(store::banned_networks);
  }

  // Returns the name as its player spells it.
  std::string kick(std::string_view name);
  // Returns how many were told.
  int announce(const std::string& text);
  store::Outcome carry_out(const store::Order& order);
  void wipe() { hall_.services.store.wipe_if_due(); }

 private:
  void abort(MatchId match);
  void note(store::Act act);

  Hall& hall_;
  const Instant opened_;
};

}  // namespace naval::hall
