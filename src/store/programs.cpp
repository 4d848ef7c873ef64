#include "naval/store/programs.hpp"

#include <algorithm>

#include "naval/game/ladder.hpp"

namespace naval::store {
namespace {

// More than one, so that a lowered bound is reached; and few, since shots wait meanwhile.
constexpr int pruned_at_a_time = 5;
// So many ratings are kept of the latest matches, then half as many each time that their age doubles.
constexpr int ratings_kept_in_full = 32;

void prune_ladder_match(Database& database, MatchId match) {
  database.run(R"(
      INSERT INTO pruned_standings
      SELECT player_id, mode, 1,
             place < (SELECT place FROM seats WHERE match_id = ?1 AND seat = 1 - own.seat),
             own.points, rating_change, own.mu, own.sigma
      FROM matches CROSS JOIN seats AS own ON match_id = id CROSS JOIN standings USING (player_id, mode)
      WHERE id = ?1 AND counted
      ON CONFLICT DO UPDATE SET played = played + 1, wins = wins + excluded.wins,
        points = points + excluded.points, rating_change = rating_change + excluded.rating_change,
        mu = excluded.mu, sigma = excluded.sigma)",
               match);
  database.run("DELETE FROM matches WHERE id = ?", match);
}

Standing standing_of_anchor(Database& database, const game::Rules& mode, const game::Anchor& anchor) {
  Rows against_programs = database.query(R"(
      SELECT sum(losses), sum(played) FROM players CROSS JOIN versus ON player_id = id
      WHERE program AND mode = ? AND level = ?)",
                                         mode.name, anchor.level);
  against_programs.next();
  return {.mode = &mode,
          .name = anchor.name(),
          .rating = anchor.rating,
          .wins = against_programs.small(0),
          .played = against_programs.small(1),
          .bot_level = anchor.level};
}

}  // namespace

void mark_program(Database& database, PlayerId account) {
  database.run("UPDATE players SET program = 1 WHERE id = ?", account);
  database.run("UPDATE scores SET program = 1 WHERE player_id = ?", account);
}

bool is_program(Database& database, PlayerId player) {
  return database.integer("SELECT program FROM players WHERE id = ?", player) == 1;
}

std::map<PlayerId, std::string> program_names(Database& database) {
  std::map<PlayerId, std::string> names;
  for (Rows rows = database.query("SELECT id, name FROM players WHERE program"); rows.next();)
    names.emplace(rows.id<PlayerId>(0), rows.text(1));
  return names;
}

std::vector<Standing> program_table(Database& database, const game::Rules& mode, Measure by) {
  std::vector<Standing> table;
  for (Rows rows = database.query(R"(
           SELECT name, wins, played, points, mu, sigma FROM program_standings CROSS JOIN players ON id = player_id
           WHERE mode = ? ORDER BY player_id)",
                                  mode.name);
       rows.next();) {
    if (Standing standing = standing_in(rows, mode); standing.measured(by))
      table.push_back(std::move(standing));
  }
  if (by == Measure::rating && game::has_ladder(mode)) {
    for (const game::Anchor& anchor : game::anchors(mode))
      table.push_back(standing_of_anchor(database, mode, anchor));
  }
  std::ranges::stable_sort(table, std::greater(), [by](const Standing& one) { return one.measured(by); });
  for (int row = 0; row < std::ssize(table); ++row) {
    const bool tied = row > 0 && table[row].measured(by) == table[row - 1].measured(by);
    table[row].rank = tied ? table[row - 1].rank : row + 1;
  }
  return table;
}

void add_ladder_match(Database& database, MatchId match, int kept) {
  database.run("INSERT INTO ladder_matches (match_id) VALUES (?)", match);
  if (kept == 0) return;
  for (const MatchId old : database.ids<MatchId>(R"(
           SELECT match_id FROM ladder_matches CROSS JOIN matches ON id = match_id
           WHERE number <= (SELECT max(number) FROM ladder_matches) - ? AND state <> 'playing'
           ORDER BY number LIMIT ?)",
                                                 kept, pruned_at_a_time))
    prune_ladder_match(database, old);
}

int rated_matches(Database& database, PlayerId player, const game::Rules& mode) {
  Rows row = database.query(R"(
      SELECT count(*) + (SELECT coalesce(sum(played), 0) FROM pruned_standings WHERE player_id = ?1 AND mode = ?2)
      FROM seats CROSS JOIN matches ON id = match_id
      WHERE player_id = ?1 AND rating_change IS NOT NULL AND mode = ?2)",
                            player, mode.name);
  row.next();
  return row.small(0);
}

void note_rating(Database& database, PlayerId program, const game::Rules& mode, Timestamp now) {
  database.run(R"(
      INSERT OR REPLACE INTO rating_history
      SELECT player_id, mode, played, mu, sigma, ?3 FROM standings WHERE player_id = ?1 AND mode = ?2)",
               program, mode.name, now);
  // The more often its number can be halved, the longer one stays.
  database.run(R"(
      DELETE FROM rating_history WHERE player_id = ?1 AND mode = ?2
        AND played + ?3 * (played & -played) <= (SELECT played FROM standings WHERE player_id = ?1 AND mode = ?2))",
               program, mode.name, ratings_kept_in_full);
}

std::vector<PastRating> rating_history(Database& database, PlayerId program, const game::Rules& mode) {
  std::vector<PastRating> history;
  Rows rows = database.query(
      "SELECT played, mu, sigma, at FROM rating_history WHERE player_id = ? AND mode = ? ORDER BY played",
      program, mode.name);
  while (rows.next()) history.push_back({rows.small(0), {rows.real(1), rows.real(2)}, rows.time(3)});
  return history;
}

}  // namespace naval::store
