#include "naval/store/seasons.hpp"

#include <algorithm>
#include <unordered_map>

#include "finished_matches.hpp"

namespace naval::store {
namespace {

struct SeasonSums {
  PlayerId player{};
  std::optional<int> change;
  int wins = 0;
  int played = 0;
  int points = 0;

  std::optional<int> measured(Measure by) const {
    if (by == Measure::rating) return change;
    return by == Measure::wins ? wins : points;
  }
};

std::vector<SeasonSums> sum_season(const Season& season, const InSnapshot& read) {
  constexpr int matches_in_a_slice = 200;
  std::unordered_map<PlayerId, SeasonSums> by_player;
  for (FinishedMatches finished(season.period); !finished.done();) {
    read([&](Database& database) {
      for (const MatchId match : finished.next(database, matches_in_a_slice)) {
        // As game::is_win: a shared first place is no win.
        Rows seat = database.query(R"(
            SELECT player_id, points, rating_change,
                   place = 1 AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = ?1 AND place = 1 AND seat <> own.seat)
            FROM matches CROSS JOIN seats AS own ON match_id = id WHERE id = ?1 AND mode = ?2 AND counted)",
                                   match, season.mode.name);
        while (seat.next()) {
          SeasonSums& sums = by_player[seat.id<PlayerId>(0)];
          sums.player = seat.id<PlayerId>(0);
          ++sums.played;
          sums.points += seat.small(1);
          if (!seat.is_null(2)) sums.change = sums.change.value_or(0) + seat.small(2);
          sums.wins += seat.small(3);
        }
      }
    });
  }
  std::vector<SeasonSums> all;
  all.reserve(by_player.size());
  for (const auto& [player, sums] : by_player) all.push_back(sums);
  return all;
}

// None for one who is not in that table: banned, deleted, or of the other kind.
std::optional<std::string> listed_name(Database& database, PlayerId player, game::Among among) {
  Rows row = database.query(
      "SELECT name FROM players WHERE id = ? AND kind = 'account' AND banned_at IS NULL AND program = ?",
      player, among == game::Among::programs);
  return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

}  // namespace

void rank_season(const Season& season, const InSnapshot& read,
                 const std::function<bool(SeasonStanding)>& take) {
  constexpr std::size_t players_in_a_slice = 128;
  std::vector<SeasonSums> all = sum_season(season, read);
  std::ranges::sort(all, std::greater(), [&](const SeasonSums& sums) {
    return std::pair(sums.measured(season.by), -number(sums.player));
  });
  int position = 0;
  int rank = 0;
  std::optional<int> value_above;
  for (std::span<const SeasonSums> left = all; !left.empty();) {
    const auto slice = left.first(std::min(left.size(), players_in_a_slice));
    left = left.subspan(slice.size());
    std::vector<SeasonStanding> listed;
    read([&](Database& database) {
      for (const SeasonSums& sums : slice) {
        auto name = listed_name(database, sums.player, season.among);
        if (!name) continue;
        const auto value = sums.measured(season.by);
        ++position;
        if (std::exchange(value_above, value) != value) rank = position;
        listed.push_back({sums.player, std::move(*name), value ? std::optional(rank) : std::nullopt,
                          sums.change, sums.wins, sums.played, sums.points});
      }
    });
    for (SeasonStanding& standing : listed) {
      if (!take(std::move(standing))) return;
    }
  }
}

}  // namespace naval::store
