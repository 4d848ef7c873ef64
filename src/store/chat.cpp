#include "naval/store/chat.hpp"

#include <algorithm>

#include "naval/base/text.hpp"

namespace naval::store {
namespace {

std::string json_array(const std::vector<PlayerId>& players) {
  return '[' + join(players, ",", [](PlayerId player) { return std::to_string(number(player)); }) + ']';
}

}  // namespace

void add_line(Database& database, MatchId match, PlayerId speaker, std::string_view text, Hearers hearers,
              Timestamp now) {
  const std::string heard_by = json_array(hearers.hear);
  for (const PlayerId blocker : database.ids<PlayerId>(R"(
           SELECT player_id FROM blocks WHERE blocked_id = ?1 AND (
             player_id IN (SELECT value FROM json_each(?2))
             OR EXISTS (SELECT 1 FROM watchers WHERE match_id = ?3 AND player_id = blocks.player_id)))",
                                                       speaker, heard_by, match)) {
    hearers.do_not.push_back(blocker);
  }
  database.run(R"(
      INSERT INTO chat VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, (SELECT ended_at FROM matches WHERE id = ?1)))",
               match, speaker, text, now, heard_by, json_array(hearers.do_not));
}

void add_watcher(Database& database, MatchId match, PlayerId watcher) {
  database.run(R"(
      INSERT OR IGNORE INTO watchers VALUES (?1, ?2, coalesce((SELECT max(id) FROM chat WHERE match_id = ?1), 0),
                                             (SELECT ended_at FROM matches WHERE id = ?1)))",
               match, watcher);
}

std::vector<ChatLine> chat_of(Database& database, MatchId match, PlayerId reader, int most) {
  std::vector<ChatLine> lines;
  for (Rows rows = database.query(R"(
           SELECT name, nick, text, at FROM chat CROSS JOIN players ON players.id = chat.player_id
           WHERE match_id = ?1 AND ?2 NOT IN (SELECT value FROM json_each(kept_from))
             AND (?2 IN (SELECT value FROM json_each(heard_by))
                  OR chat.id > (SELECT after_line FROM watchers WHERE match_id = ?1 AND player_id = ?2))
             AND NOT EXISTS (SELECT 1 FROM blocks WHERE player_id = ?2 AND blocked_id = chat.player_id)
           ORDER BY chat.id DESC LIMIT ?3)",
                                  match, reader, most);
       rows.next();) {
    lines.push_back({rows.text(0), rows.text(1), rows.text(2), rows.time(3)});
  }
  std::ranges::reverse(lines);
  return lines;
}

void close_chat(Database& database, MatchId room, Timestamp now) {
  database.run("UPDATE chat SET ended_at = ? WHERE match_id = ?", now, room);
  // Nothing limits how many silent rooms are opened and watched.
  database.run(R"(
      DELETE FROM watchers WHERE match_id = ?1
        AND NOT EXISTS (SELECT 1 FROM chat WHERE match_id = ?1 AND id > after_line))",
               room);
  database.run("UPDATE watchers SET ended_at = ? WHERE match_id = ?", now, room);
}

bool clear_old_chat(Database& database, Timestamp ended_by, int most) {
  const int lines = database.run(
      "DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE ended_at <= ? LIMIT ?)", ended_by, most);
  const int watchers = database.run(R"(
      DELETE FROM watchers
      WHERE (match_id, player_id) IN (SELECT match_id, player_id FROM watchers WHERE ended_at <= ? LIMIT ?))",
                                    ended_by, most);
  return std::max(lines, watchers) == most;
}

std::set<MatchId> lost_rooms(Database& database, MatchId highest) {
  const auto found = database.ids<MatchId>(R"(
      SELECT match_id FROM (SELECT match_id FROM chat INDEXED BY chat_by_end WHERE ended_at IS NULL
                            UNION ALL SELECT match_id FROM watchers INDEXED BY watchers_by_end WHERE ended_at IS NULL)
      WHERE match_id <= ? AND match_id NOT IN (SELECT id FROM matches) AND match_id NOT IN (SELECT id FROM rooms))",
                                           highest);
  return {found.begin(), found.end()};
}

}  // namespace naval::store
