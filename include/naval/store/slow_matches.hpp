// What is known of slow matches without replaying them.
#pragma once

#include <set>

#include "naval/game/state.hpp"
#include "naval/store/matches.hpp"

namespace naval::store {

struct SlowStanding {
  // `bots` has a bit for each seat of a computer player.
  SlowStanding(const game::State& state, unsigned bots);
  void start_clock(Timestamp now, Seconds period);

  unsigned in_play = 0;  // a bit for each seat
  unsigned due = 0;
  bool bot_due = false;
  std::optional<Timestamp> deadline;  // none if it stays as it is
  Timestamp warn_at;
};

// Belongs in one transaction with the match's start, and with each action but its last.
void set_slow_standing(Database& database, MatchId match, const SlowStanding& standing);

struct SlowSeat {
  MatchId match{};
  std::string mode;
  Seconds clock{};
  std::string code;
  int seat = 0;
  bool due = false;
  Timestamp deadline;
  std::vector<std::string> players;
  game::CustomRules custom;
};
// Those in which the player is in play.
std::vector<SlowSeat> slow_seats_of(Database& database, PlayerId player);
// These two count rooms too.
std::vector<MatchId> slow_matches_of(Database& database, PlayerId player);
std::set<PlayerId> slow_opponents(Database& database, PlayerId player);

// The latest few that have ended since the player was last seen.
std::vector<MatchId> slow_matches_missed(Database& database, PlayerId player);

using Overdue = std::pair<Timestamp, MatchId>;
// The first few after this one whose deadlines have come.
std::vector<Overdue> overdue_matches(Database& database, Timestamp now, Overdue after, int most);
std::optional<Timestamp> next_deadline(Database& database, Timestamp after);
// A few whose players are to be warned by now. Each is returned once for a deadline.
std::vector<MatchId> take_matches_to_warn(Database& database, Timestamp now, int most);
std::vector<MatchId> slow_matches_awaiting_bots(Database& database);

}  // namespace naval::store
