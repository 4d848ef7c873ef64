// Measures players over many seeded games. All that is dealt comes from the seed and the game's number, so no
// figure depends on how many jobs there are.
#pragma once

#include "naval/arena/results.hpp"

namespace naval::arena {

struct Series {
  std::int64_t games = 1000;
  std::int64_t seed = 1;
  std::int64_t jobs = 1;
};

// One job's way to the players that are programs.
class Host {
 public:
  virtual ~Host() = default;
  // To its end, unless the run is stopped.
  virtual void play(const TablePtr& table) = 0;
  virtual void see_off() = 0;
};

struct Plan {
  game::Rules rules;
  std::vector<Player> players;
  Series series;
  // Real matches: all at one table if they fit, and else each pair. Otherwise each sinks the same `targets`.
  bool versus = false;
  Dealer targets = random_fleet;
  int worst_kept = 0;  // of each player

  std::function<std::unique_ptr<Host>()> make_host;  // if any player is a program
  std::function<bool()> stopped = [] { return false; };
};

// Shows its progress on standard error. If it is stopped, it gives the games that all have ended.
Results run(const Plan& plan);

}  // namespace naval::arena
