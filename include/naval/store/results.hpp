// The end of a match: its result, and the standings and high scores that follow from it.
#pragma once

#include <optional>
#include <vector>

#include "naval/game/state.hpp"
#include "naval/store/high_scores.hpp"
#include "naval/store/matches.hpp"

namespace naval::store {

struct Result {
  struct SeatResult {
    PlayerId player{};  // none for a computer player
    game::Tally tally;
    bool owed_result = false;  // is to be told of it at their next sign-in, unless it reaches them before
  };

  MatchId match{};
  game::Rules rules;
  bool rated = false;
  std::vector<int> places;  // none if aborted
  std::vector<SeatResult> seats;
  bool unplayed = false;  // fewer than two players fired, so it does not count
};

struct Rewards {
  std::vector<std::optional<RatingChange>> ratings;  // by seat
  std::optional<NewHighScore> high_score;
  bool counted = false;
};

// Belongs in one transaction with the match's last action. Unless `matches.counted` is set, there is no
// standing or high score, and each rating that was due stays as it is.
Rewards add_result(Database& database, const Result& result, Timestamp now);

}  // namespace naval::store
