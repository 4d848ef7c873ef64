// The list of matches. It is the longest export for each of its rows, so a slice is read by one statement,
// and its seats are gathered here rather than by SQL's aggregates.
#include <algorithm>
#include <array>

#include "naval/store/reports.hpp"

namespace naval::store {
namespace {

enum MatchColumn {
  its_id,
  its_mode,
  its_state,
  its_start,
  its_end,
  its_rated,
  its_private,
  its_moves,
  a_name,
  a_place
};

Rows seats_between(Database& database, const Filter& filter, std::int64_t first, std::int64_t last) {
  return database.query(R"(
      SELECT matches.id, mode, state, started_at, matches.ended_at, rated, code IS NOT NULL,
             CASE WHEN seat > 0 THEN NULL
                  WHEN state = 'playing' THEN (SELECT count(*) FROM actions WHERE match_id = matches.id)
                  ELSE (SELECT max(number) FROM filed_actions WHERE match_id = matches.id) END,
             coalesce(name, bot_name), place
      FROM matches LEFT JOIN seats ON match_id = matches.id LEFT JOIN players ON players.id = player_id
      WHERE matches.id BETWEEN ?1 AND ?2 AND (?3 IS NULL OR mode = ?3) AND (?4 IS NULL OR state = ?4)
        AND coalesce(matches.ended_at, started_at) >= ?5 AND coalesce(matches.ended_at, started_at) < ?6
        AND (?7 = 0 OR EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND +player_id = ?7))
      ORDER BY matches.id, seat)",
                        first, last, null_if_empty(filter.mode == nullptr ? "" : filter.mode->name),
                        null_if_empty(filter.state), filter.since, filter.before, filter.player);
}

std::vector<Row> matches_between(Database& database, const Filter& filter, std::int64_t first,
                                 std::int64_t last) {
  std::vector<Row> matches;
  Rows seat = seats_between(database, filter, first, last);
  for (bool more = seat.next(); more;) {
    const std::int64_t match = seat.integer(its_id);
    const std::int64_t moves = seat.integer(its_moves);
    const bool rated = seat.integer(its_rated) != 0;
    const bool is_private = seat.integer(its_private) != 0;
    std::string mode = seat.text(its_mode);
    std::string state = seat.text(its_state);
    Value started = iso_time(seat.time(its_start));
    Value ended = seat.is_null(its_end) ? Value() : iso_time(seat.time(its_end));
    std::string players;
    Value winner;
    int firsts = 0;
    for (; more && seat.integer(its_id) == match; more = seat.next()) {
      std::string name = seat.text(a_name);
      players.append(players.empty() ? "" : ", ").append(name);
      if (seat.integer(a_place) == 1 && ++firsts == 1) winner = std::move(name);
    }
    if (firsts > 1 || mode == game::solo.name) winner = {};
    std::array<Value, 10> row{match,
                              std::move(mode),
                              std::move(state),
                              std::move(started),
                              std::move(ended),
                              std::move(players),
                              std::move(winner),
                              moves,
                              rated,
                              is_private};
    matches.emplace_back(std::move_iterator(row.begin()), std::move_iterator(row.end()));
  }
  return matches;
}

void begin_matches(Sheet& sheet) {
  sheet.begin(
      {"match", "mode", "state", "started_at", "ended_at", "players", "winner", "moves", "rated", "private"});
}

}  // namespace

void report_matches(Database& database, const Filter& filter, Sequence sequence, Sheet& sheet) {
  constexpr int matches_at_a_time = 500;
  const bool forward = sequence == Sequence::oldest_first;
  const char* following = forward ? "SELECT id FROM matches WHERE id > ? ORDER BY id LIMIT ?"
                                  : "SELECT id FROM matches WHERE id < ? ORDER BY id DESC LIMIT ?";
  begin_matches(sheet);
  std::int64_t left = filter.limit;
  for (std::int64_t passed = forward ? 0 : std::numeric_limits<std::int64_t>::max(); left > 0;) {
    const auto ids = database.ids<std::int64_t>(following, passed, matches_at_a_time);
    if (ids.empty()) return;
    passed = ids.back();
    auto rows =
        matches_between(database, filter, std::min(ids.front(), passed), std::max(ids.front(), passed));
    if (!forward) std::ranges::reverse(rows);
    for (auto row = rows.begin(); row != rows.end() && left > 0; ++row, --left) sheet.add(*row);
  }
}

void report_match(Database& database, MatchId match, Sheet& sheet) {
  begin_matches(sheet);
  for (const Row& row : matches_between(database, {}, number(match), number(match))) sheet.add(row);
}

}  // namespace naval::store
