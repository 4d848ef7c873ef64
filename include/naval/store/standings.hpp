// Rankings, and a player's history.
#pragma once

#include <algorithm>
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

  template <typename Row>
  std::vector<Row> of(std::vector<Row> all) const {
    all.erase(all.begin(), all.begin() + std::min<std::int64_t>(offset, std::ssize(all)));
    all.resize(std::min<std::size_t>(limit, all.size()));
    return all;
  }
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
  std::string_view bot_level;  // of a computer player on the ladder

  std::optional<int> measured(Measure by) const;
  std::optional<int> margin() const {
    return rating && bot_level.empty() ? std::optional(rating->margin()) : std::nullopt;
  }
};

// From the columns name, wins, played, points, mu and sigma.
Standing standing_in(const Rows& row, const game::Rules& mode);
// None until a rated match.
std::optional<game::Rating> rating_of(Database& database, PlayerId player, const game::Rules& mode);

std::vector<Standing> top(Database& database, const game::Rules& mode, Measure by, Page page,
                          game::Among among = game::Among::people);
// One for each mode played, ranked among their own kind by its usual measure.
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
