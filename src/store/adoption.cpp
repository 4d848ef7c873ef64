#include "naval/store/adoption.hpp"

#include "naval/store/players.hpp"
#include "naval/store/versus.hpp"

namespace naval::store {

// The newest thousand, since shots wait while the writer does this.
std::vector<MatchId> adoptable_matches(Database& database, PlayerId guest, PlayerId account) {
  return database.ids<MatchId>(R"(
      SELECT match_id FROM seats AS own WHERE player_id = ?1
        AND ended_at >= coalesce((SELECT ended_at FROM seats WHERE player_id = ?1 AND ended_at IS NOT NULL
                                  ORDER BY ended_at DESC LIMIT 1 OFFSET 999), 0)
        AND NOT EXISTS (SELECT 1 FROM seats WHERE match_id = own.match_id AND +player_id = ?2))",
                               guest, account);
}

void adopt_match(Database& database, MatchId match, PlayerId guest, PlayerId account) {
  count_versus(database, match, -1);
  database.run("UPDATE seats SET player_id = ? WHERE match_id = ? AND +player_id = ?", account, match, guest);
  count_versus(database, match);
  database.run(
      "UPDATE scores SET player_id = ?1, program = (SELECT program FROM players WHERE id = ?1) WHERE "
      "match_id = ?2",
      account, match);
  database.run(R"(
      UPDATE chat SET player_id = iif(player_id = ?2, ?3, player_id),
        heard_by = (SELECT json_group_array(iif(value = ?2, ?3, value)) FROM json_each(heard_by)),
        kept_from = (SELECT json_group_array(iif(value = ?2, ?3, value)) FROM json_each(kept_from))
      WHERE match_id = ?1)",
               match, guest, account);
  database.run("UPDATE report_lines SET player_id = ? WHERE player_id = ? AND match_id = ?", account, guest,
               match);
  note_result_seen(database, guest, match);
}

}  // namespace naval::store
