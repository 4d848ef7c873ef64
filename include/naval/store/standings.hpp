// Rankings, and a player's history.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "naval/base/ids.hpp"
#include "naval/game/rating.hpp"
#include "naval/game/rules.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

struct Page {
  int limit = 20;
  std::int64_t offset = 0;
};

enum class Measure { rating, wins, points };

inline Measure usual_measure(const game::Rules& mode) {
  return mode.rated ? Measure::rating : Measure::wins;
}

struct Standing {
  const game::Rules* mode = nullptr;
  std::string name;
  std::optional<int> rank;
  std::optional<game::Rating> rating;
  int wins = 0;
  int played = 0;
  int points = 0;
};

std::vector<Standing> top(Database& database, const game::Rules& mode, Measure by, Page page);
// One for each mode played, ranked by its usual measure.
std::vector<Standing> standings_of(Database& database, PlayerId player);

struct PastMatch {
  MatchId id{};
  std::string mode;
  std::vector<std::string> players;
  std::vector<int> places;  // none if aborted
  std::vector<int> points;
  Timestamp at;
};

// Newest first, without the private matches in which `asker` had neither a seat nor a friend.
std::vector<PastMatch> history(Database& database, PlayerId player, PlayerId asker, Page page);

}  // namespace naval::store
