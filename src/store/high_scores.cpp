#include "naval/store/high_scores.hpp"

#include <fmt/core.h>

#include "naval/store/programs.hpp"

namespace naval::store {

std::vector<HighScore> high_scores(Database& database, game::Among among) {
  std::vector<HighScore> table;
  const bool program = among == game::Among::programs;
  Rows rows = database.query(R"(
      SELECT coalesce(signature, name), shots, ended_at, match_id, player_id
      FROM scores CROSS JOIN players ON players.id = player_id
      WHERE scores.program = ? AND banned_at IS NULL ORDER BY shots, scores.id LIMIT ?)",
                             program, high_scores_shown);
  for (int rank = 1; rows.next(); ++rank) {
    table.push_back({rank, rows.text(0), rows.small(1), rows.time(2), rows.id<MatchId>(3),
                     rows.id<PlayerId>(4), program});
  }
  return table;
}

std::string high_scores_text(const std::vector<HighScore>& table) {
  std::string text;
  for (const HighScore& score : table) text += fmt::format("{}\t{}\n", score.name, score.shots);
  return text;
}

std::optional<NewHighScore> add_score(Database& database, MatchId match, PlayerId player, int shots,
                                      Timestamp now) {
  const bool program = is_program(database, player);
  const game::Among among = program ? game::Among::programs : game::Among::people;
  int rank = 1;
  for (const HighScore& score : high_scores(database, among)) rank += score.shots <= shots ? 1 : 0;
  const bool entered = rank <= high_scores_shown;
  database.run(
      "INSERT INTO scores (match_id, player_id, shots, ended_at, entered, program) VALUES (?, ?, ?, ?, ?, ?)",
      match, player, shots, now, entered, program);
  if (!entered) return std::nullopt;
  const bool guest = database.integer("SELECT kind = 'guest' FROM players WHERE id = ?", player) == 1;
  return NewHighScore{match, rank, shots, guest, high_scores(database, among)};
}

std::optional<NewHighScore> unsigned_high_score(Database& database, PlayerId guest) {
  std::optional<NewHighScore> newest;
  std::int64_t newest_id = 0;
  const auto table = high_scores(database);
  for (const HighScore& score : table) {
    const auto id = database.integer(R"(
        SELECT scores.id FROM scores JOIN players ON players.id = player_id
        WHERE match_id = ? AND player_id = ? AND signature IS NULL AND kind = 'guest')",
                                     score.match, guest);
    if (id > newest_id) {
      newest_id = *id;
      newest = {score.match, score.rank, score.shots, true, table};
    }
  }
  return newest;
}

std::optional<NewHighScore> guest_high_score(Database& database, PlayerId guest, MatchId match) {
  if (!database.integer("SELECT 1 FROM players WHERE id = ? AND kind = 'guest'", guest)) return std::nullopt;
  const auto table = high_scores(database);
  for (const HighScore& score : table) {
    if (score.match == match && score.player == guest) return {{match, score.rank, score.shots, true, table}};
  }
  return std::nullopt;
}

void sign_score(Database& database, MatchId match, std::string_view signature) {
  database.run("UPDATE scores SET signature = ? WHERE match_id = ?", signature, match);
}

std::optional<int> fewest_shots(Database& database, PlayerId player) {
  return database.integer("SELECT min(shots) FROM scores WHERE player_id = ?", player);
}

}  // namespace naval::store
