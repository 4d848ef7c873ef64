#include "naval/store/acts.hpp"

namespace naval::store {
namespace {

#define NAVAL_SELECT_ACTS                                                                           \
  "SELECT id, at, act, moderator_id, player_id, detail, reason, until, report_id, in_force, "       \
  "untold, (SELECT name FROM players WHERE id = moderator_id), (SELECT name FROM players WHERE id " \
  "= player_id) FROM acts "

std::vector<Act> acts_in(Rows rows) {
  std::vector<Act> acts;
  while (rows.next()) {
    acts.push_back({rows.integer(0), rows.time(1), rows.text(2), rows.id<PlayerId>(3), rows.id<PlayerId>(4),
                    rows.text(5), rows.text(6), rows.is_null(7) ? std::nullopt : std::optional(rows.time(7)),
                    rows.integer(8), rows.integer(9) != 0, rows.integer(10) != 0, rows.text(11),
                    rows.text(12)});
  }
  return acts;
}

std::vector<Act> acts_in_force(Database& database, PlayerId player, std::string_view kind) {
  return acts_in(
      database.query(NAVAL_SELECT_ACTS "WHERE player_id = ? AND act = ? AND in_force", player, kind));
}

std::optional<Act> unless_lapsed(const Act& act, Timestamp now) {
  return act.until && *act.until <= now ? std::nullopt : std::optional(act);
}

}  // namespace

std::int64_t add_act(Database& database, const Act& act) {
  return *database.integer(R"(
      INSERT INTO acts VALUES (NULL, ?, nullif(?, 0), ?, nullif(?, 0), ?, ?, ?, nullif(?, 0), ?, ?) RETURNING id)",
                           act.at, act.moderator, act.kind, act.player, act.detail, act.reason, act.until,
                           act.report, act.in_force, act.untold);
}

std::vector<Act> list_acts(Database& database, ActFilter filter, Page page) {
  return acts_in(database.query(NAVAL_SELECT_ACTS R"(
      WHERE (?1 = 0 OR ?1 IN (player_id, moderator_id)) AND in_force >= ?2
        AND NOT (?3 AND (act LIKE '%-address' OR (act = 'dismiss' AND player_id IN moderators)))
      ORDER BY id DESC LIMIT ?4 OFFSET ?5)",
                                filter.player, filter.only_in_force, filter.for_a_moderator, page.limit,
                                page.offset));
}

std::optional<Act> mute_on(Database& database, PlayerId player, Timestamp now) {
  const std::vector<Act> mutes = acts_in_force(database, player, "mute");
  return mutes.empty() ? std::nullopt : unless_lapsed(mutes.front(), now);
}

std::optional<Act> ban_on(Database& database, PlayerId player, Timestamp now) {
  const std::vector<Act> bans = acts_in_force(database, player, "ban");
  // A ban may be older than the log.
  return unless_lapsed(bans.empty() ? Act{.kind = "ban"} : bans.front(), now);
}

void set_banned(Database& database, PlayerId player, std::optional<Timestamp> since) {
  database.run("UPDATE players SET banned_at = iif(?1 IS NULL, NULL, coalesce(banned_at, ?1)) WHERE id = ?2",
               since, player);
  // Touching their scores has the file of high scores rewritten.
  database.run("UPDATE scores SET signature = signature WHERE player_id = ?", player);
}

bool end_measure(Database& database, PlayerId player, std::string_view kind) {
  return database.run("UPDATE acts SET in_force = 0 WHERE player_id = ? AND act = ? AND in_force", player,
                      kind) > 0;
}

void end_lapsed_measures(Database& database, Timestamp now) {
  for (const PlayerId player : database.ids<PlayerId>(
           "SELECT player_id FROM acts WHERE in_force AND act = 'ban' AND until <= ?", now))
    set_banned(database, player, std::nullopt);
  database.run("UPDATE acts SET in_force = 0 WHERE in_force AND (until <= ? OR player_id IS NULL)", now);
}

std::optional<Timestamp> next_end_of_a_ban(Database& database) {
  Rows rows = database.query("SELECT min(until) FROM acts WHERE in_force AND act = 'ban'");
  return rows.next() && !rows.is_null(0) ? std::optional(rows.time(0)) : std::nullopt;
}

std::vector<Act> untold_acts(Database& database, PlayerId player) {
  return acts_in(database.query(NAVAL_SELECT_ACTS "WHERE player_id = ? AND untold ORDER BY id", player));
}

void note_acts_told(Database& database, PlayerId player, std::int64_t up_to) {
  database.run("UPDATE acts SET untold = 0 WHERE player_id = ? AND untold AND id <= ?", player, up_to);
}

bool clear_old_acts(Database& database, Timestamp now, int most) {
  return database.run(
             "DELETE FROM acts WHERE id IN (SELECT id FROM acts WHERE at <= ? AND NOT in_force LIMIT ?)",
             now - acts_kept, most) == most;
}

bool is_moderator(Database& database, PlayerId player) {
  return database.integer("SELECT 1 FROM moderators WHERE player_id = ?", player).has_value();
}

std::vector<PlayerId> moderators(Database& database) {
  return database.ids<PlayerId>("SELECT player_id FROM moderators");
}

#undef NAVAL_SELECT_ACTS

}  // namespace naval::store
