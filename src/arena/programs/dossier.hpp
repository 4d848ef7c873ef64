// What a run learns of a program, besides its figures.
#pragma once

#include <atomic>
#include <map>
#include <string>
#include <vector>

#include "naval/base/clock.hpp"
#include "naval/base/ids.hpp"
#include "naval/base/mutex.hpp"

namespace naval::arena {

inline constexpr std::string_view port_mark = "{port}";

struct Patience {
  Seconds clock;  // for a move, and to get ready
  Seconds wait;   // to connect and ask for a game
};

enum class Dialect { unknown, text, classic };

// All but the last lose the game.
enum class Fault {
  never_connected,
  never_asked,
  exited_at_once,
  exited,
  hung,
  flooded,
  left,
  exited_between_games
};

struct Findings {
  // The first of its kind.
  struct Trouble {
    std::int64_t times = 0;
    MatchId match{};
    int status = 0;
    std::vector<std::string> printed;
    std::vector<std::string> sent;
  };

  std::map<Fault, Trouble> troubles;
  std::vector<std::string> first_refusal;  // the request and the reply
  std::string other_mode;                  // which it asked for
  std::chrono::microseconds processor_time{};
};

// One for each player, which all jobs share.
class Dossier {
 public:
  template <typename Change>
  void note(Change change) {
    const Lock lock(mutex_);
    change(findings_);
  }
  Findings findings() const {
    const Lock lock(mutex_);
    return findings_;
  }

  std::atomic<Dialect> dialect = Dialect::unknown;
  std::atomic<bool> has_played = false;
  // Its remaining games are lost without being tried.
  std::atomic<bool> given_up = false;

 private:
  mutable Mutex mutex_;
  Findings findings_ GUARDED_BY(mutex_);
};

}  // namespace naval::arena
