// Rankings by what was won in a period, summed from the matches that ended in it.
#pragma once

#include <functional>

#include "naval/base/period.hpp"
#include "naval/store/standings.hpp"

namespace naval::store {

struct Season {
  const game::Rules& mode;
  Period period;
  Measure by = Measure::wins;  // a rating counts by its change
  game::Among among = game::Among::people;
};

struct SeasonStanding {
  PlayerId player{};
  std::string name;
  std::optional<int> rank;    // by rating, none without a rated match
  std::optional<int> change;  // of their rating
  int wins = 0;
  int played = 0;
  int points = 0;
};

// Runs its argument on one snapshot.
using InSnapshot = std::function<void(const std::function<void(Database&)>&)>;

// Best first, until `take` returns false. A period may hold every match, so each snapshot reads only a slice,
// and `take` is called outside them.
void rank_season(const Season& season, const InSnapshot& read,
                 const std::function<bool(SeasonStanding)>& take);

}  // namespace naval::store
