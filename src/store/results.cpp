#include "naval/store/results.hpp"

#include <algorithm>

#include "naval/game/rating.hpp"
#include "naval/store/matches.hpp"
#include "naval/store/tournament_games.hpp"

namespace naval::store {
namespace {

game::Rating rating_of(Database& database, PlayerId player, const game::Rules& mode) {
  Rows row =
      database.query("SELECT mu, sigma FROM standings WHERE player_id = ? AND mode = ?", player, mode.name);
  return row.next() && !row.is_null(0) ? game::Rating{row.real(0), row.real(1)} : game::Rating{};
}

void update_standings(Database& database, const Result& result, Rewards& rewards) {
  std::vector<game::Rating> before;
  if (result.rated) {
    for (const auto& sitter : result.seats)
      before.push_back(rating_of(database, sitter.player, result.rules));
  }
  const auto after = rewards.counted ? game::rate(before, result.places) : before;

  for (int seat = 0; seat < std::ssize(result.seats); ++seat) {
    const auto& sitter = result.seats[seat];
    // Asked now, since a guest may have registered in mid-match, or an account been deleted.
    if (database.integer("SELECT kind = 'account' FROM players WHERE id = ?", sitter.player) != 1) continue;
    std::optional<double> mu;
    std::optional<double> sigma;
    std::optional<int> rating;
    std::optional<int> change;
    if (result.rated) {
      mu = after[seat].mu;
      sigma = after[seat].sigma;
      rating = after[seat].shown();
      change = *rating - before[seat].shown();
      rewards.ratings[seat] = {*rating, *change};
    }
    database.run(
        "UPDATE seats SET counted = ?, mu = ?, sigma = ?, rating_change = ? WHERE match_id = ? AND seat = ?",
        rewards.counted, mu, sigma, change, result.match, seat);
    if (!rewards.counted) continue;
    database.run(R"(
        INSERT INTO standings VALUES (?1, ?2, 1, ?3, ?4, ?5, ?6, ?7)
        ON CONFLICT DO UPDATE SET played = played + 1, wins = wins + ?3, points = points + ?4,
          mu = coalesce(?5, mu), sigma = coalesce(?6, sigma), rating = coalesce(?7, rating))",
                 sitter.player, result.rules.name, game::is_win(result.places, seat), sitter.tally.points, mu,
                 sigma, rating);
  }
}

}  // namespace

Rewards add_result(Database& database, const Result& result, Timestamp now) {
  const bool finished = !result.places.empty();
  file_actions(database, result.match);
  const bool counted =
      !result.unplayed && database.integer("SELECT counts FROM matches WHERE id = ?", result.match) == 1;
  database.run("UPDATE matches SET state = ?, ended_at = ?, counts = ? WHERE id = ?",
               finished ? "finished" : "aborted", now, counted, result.match);
  for (int seat = 0; seat < std::ssize(result.seats); ++seat) {
    const auto& [player, tally, owed_result] = result.seats[seat];
    database.run(
        "UPDATE seats SET ended_at = ?, place = ?, points = ?, shots = ?, hits = ? WHERE match_id = ? AND "
        "seat = ?",
        now, finished ? std::optional(result.places[seat]) : std::nullopt, tally.points, tally.shots,
        tally.hits, result.match, seat);
    if (!owed_result) continue;
    // A solo that lapsed in their absence must not hide the result of a match that they missed.
    database.run("UPDATE players SET unseen_match = ? WHERE id = ? AND (? OR unseen_match IS NULL)",
                 result.match, player, finished || !result.rules.solitary());
  }
  score_game(database, result);

  Rewards rewards{.counted = counted};
  rewards.ratings.resize(result.seats.size());
  if (!finished) return rewards;
  if (result.rules.solitary()) {
    const auto& soloist = result.seats.front();
    if (counted)
      rewards.high_score = add_score(database, result.match, soloist.player, soloist.tally.shots, now);
  } else if (std::ranges::none_of(result.seats,
                                  [](const auto& sitter) { return sitter.player == PlayerId{}; })) {
    update_standings(database, result, rewards);
  }
  return rewards;
}

}  // namespace naval::store
