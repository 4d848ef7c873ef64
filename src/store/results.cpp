#include "naval/store/results.hpp"

#include <algorithm>

#include "naval/game/ladder.hpp"
#include "naval/store/matches.hpp"
#include "naval/store/programs.hpp"
#include "naval/store/tournament_games.hpp"
#include "naval/store/versus.hpp"

namespace naval::store {
namespace {

game::Rating rating_before(Database& database, const Result& result, int seat) {
  const PlayerId player = result.seats[seat].player;
  if (player != PlayerId{}) return rating_of(database, player, result.rules).value_or(game::Rating());
  const std::string level = load_seats(database, result.match).at(seat).bot_level;
  for (const game::Anchor& anchor : game::anchors(result.rules)) {
    if (anchor.level == level) return anchor.rating;
  }
  return {};
}

void update_standings(Database& database, const Result& result, Rewards& rewards, Timestamp now) {
  std::vector<game::Rating> before;
  for (int seat = 0; result.rated && seat < std::ssize(result.seats); ++seat)
    before.push_back(rating_before(database, result, seat));
  const bool of_programs = std::ranges::all_of(result.seats, [&](const Result::SeatResult& sitter) {
    return sitter.player == PlayerId{} || is_program(database, sitter.player);
  });
  const game::Among among = of_programs ? game::Among::programs : game::Among::people;
  const auto after = rewards.counted ? game::rate(before, result.places, among) : before;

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
    if (result.rated && of_programs) note_rating(database, sitter.player, result.rules, now);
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
    return rewards;
  }
  const bool with_bots = std::ranges::count(result.seats, PlayerId{}, &Result::SeatResult::player) > 0;
  if (with_bots) count_versus(database, result.match);
  // Only the ladder rates a match with a computer player.
  if (!with_bots || result.rated) update_standings(database, result, rewards, now);
  return rewards;
}

}  // namespace naval::store
