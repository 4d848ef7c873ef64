#include "naval/store/versus.hpp"

namespace naval::store {

std::vector<Versus> versus_of(Database& database, PlayerId player) {
  std::vector<Versus> results;
  Rows rows = database.query(R"(
      SELECT mode, level, played, wins FROM versus WHERE player_id = ? AND played > 0
      ORDER BY mode, instr('easy normal hard', level))",
                             player);
  while (rows.next()) results.push_back({rows.text(0), rows.text(1), rows.small(2), rows.small(3)});
  return results;
}

void count_versus(Database& database, MatchId match, int times) {
  database.run(R"(
      INSERT INTO versus (player_id, mode, level, played, wins, losses)
      SELECT player_id, mode, level, ?2, ?2 * won, ?2 * lost FROM versus_matches
      WHERE match_id = ?1 AND (SELECT kind FROM players WHERE id = player_id) <> 'deleted'
      ON CONFLICT DO UPDATE SET played = played + ?2, wins = wins + excluded.wins, losses = losses + excluded.losses)",
               match, times);
}

}  // namespace naval::store
