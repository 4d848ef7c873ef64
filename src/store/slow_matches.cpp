#include "naval/store/slow_matches.hpp"

namespace naval::store {

SlowStanding::SlowStanding(const game::State& state, unsigned bots) {
  for (game::Seat seat = 0; seat < state.seats(); ++seat) {
    if (state.is_in(seat)) in_play |= 1U << seat;
    if (state.awaits(seat)) due |= 1U << seat;
  }
  bot_due = (due & bots) != 0;
}

void SlowStanding::start_clock(Timestamp now, Seconds period) {
  deadline = now + period;
  warn_at = *deadline - std::min<Seconds>(period / 4, std::chrono::hours(12));
}

void set_slow_standing(Database& database, MatchId match, const SlowStanding& standing) {
  if (standing.deadline) {
    database.run(R"(
        INSERT OR REPLACE INTO slow_matches
        SELECT id, ?, ?, ?, ?, ?, mode, clock_seconds, code FROM matches WHERE id = ?)",
                 standing.deadline, standing.warn_at, standing.in_play, standing.due, standing.bot_due,
                 match);
  } else {
    database.run("UPDATE slow_matches SET in_play = ?, due = ?, bot_due = ? WHERE match_id = ?",
                 standing.in_play, standing.due, standing.bot_due, match);
  }
}

std::vector<SlowSeat> slow_seats_of(Database& database, PlayerId player) {
  std::vector<SlowSeat> held;
  for (Rows rows = database.query(R"(
           SELECT match_id, mode, clock_seconds, code, seat, due >> seat & 1, deadline
           FROM seats CROSS JOIN slow_matches USING (match_id)
           WHERE player_id = ? AND seats.ended_at IS NULL AND in_play >> seat & 1)",
                                  player);
       rows.next();) {
    SlowSeat& seat =
        held.emplace_back(SlowSeat{rows.id<MatchId>(0), rows.text(1), Seconds(rows.integer(2)), rows.text(3),
                                   rows.small(4), rows.integer(5) != 0, rows.time(6)});
    for (SeatRecord& other : load_seats(database, seat.match)) seat.players.push_back(std::move(other.name));
    if (seat.mode != game::custom.name) continue;
    if (Rows row = database.query("SELECT rules FROM matches WHERE id = ?", seat.match); row.next())
      seat.custom = game::if_custom(stored_rules(seat.mode, row.text(0)).value_or(game::duel));
  }
  return held;
}

std::vector<MatchId> slow_matches_of(Database& database, PlayerId player) {
  return database.ids<MatchId>("SELECT match_id FROM slow_seats WHERE player_id = ?", player);
}

std::set<PlayerId> slow_opponents(Database& database, PlayerId player) {
  std::set<PlayerId> opponents;
  for (const MatchId match : slow_matches_of(database, player)) {
    for (const PlayerId other :
         database.ids<PlayerId>("SELECT player_id FROM slow_seats WHERE match_id = ?", match))
      opponents.insert(other);
  }
  return opponents;
}

std::vector<MatchId> slow_matches_missed(Database& database, PlayerId player) {
  return database.ids<MatchId>(R"(
      SELECT id FROM seats CROSS JOIN matches ON id = match_id
      WHERE player_id = ?1 AND seats.ended_at > (SELECT seen_at FROM players WHERE id = ?1) AND clock_seconds > 3600
      ORDER BY seats.ended_at DESC LIMIT 50)",
                               player);
}

std::vector<Overdue> overdue_matches(Database& database, Timestamp now, Overdue after, int most) {
  std::vector<Overdue> overdue;
  for (Rows rows = database.query(R"(
           SELECT deadline, match_id FROM slow_matches WHERE (deadline, match_id) > (?, ?) AND deadline <= ?
           ORDER BY deadline, match_id LIMIT ?)",
                                  after.first, after.second, now, most);
       rows.next();) {
    overdue.emplace_back(rows.time(0), rows.id<MatchId>(1));
  }
  return overdue;
}

std::optional<Timestamp> next_deadline(Database& database, Timestamp after) {
  const auto next = database.integer("SELECT min(deadline) FROM slow_matches WHERE deadline > ?", after);
  return next ? std::optional(Timestamp(Millis(*next))) : std::nullopt;
}

std::vector<MatchId> take_matches_to_warn(Database& database, Timestamp now, int most) {
  auto matches =
      database.ids<MatchId>("SELECT match_id FROM slow_matches WHERE warn_at <= ? LIMIT ?", now, most);
  for (const MatchId match : matches)
    database.run("UPDATE slow_matches SET warn_at = NULL WHERE match_id = ?", match);
  return matches;
}

std::vector<MatchId> slow_matches_awaiting_bots(Database& database) {
  return database.ids<MatchId>(
      "SELECT match_id FROM slow_matches INDEXED BY slow_matches_for_bots WHERE bot_due");
}

}  // namespace naval::store
