#include "naval/store/matches.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "naval/base/text.hpp"
#include "naval/game/rating.hpp"
#include "naval/store/tournament_games.hpp"

namespace naval::store {
namespace {

using game::Action;

// Fewer would write more pages of filed actions, and more would spread the recent ones over more pages.
constexpr int actions_filed_together = 16;

std::string_view kind_name(Action::Kind kind) {
  constexpr std::array<std::string_view, 4> names{"fire", "timeout", "resign", "abort"};
  return names.at(static_cast<std::size_t>(kind));
}

// From the columns kind, seat, cells and seats.
std::optional<Action> action_in(const Rows& row) {
  const std::string kind = row.text(0);
  if (kind == "timeout") return Action::timeout();
  if (kind == "abort") return Action::abort();
  if (kind == "fire") {
    std::vector<game::Cell> cells;
    const std::string listed = row.text(2);
    for (const auto word : split(listed)) {
      const auto cell = game::parse_cell(word);
      if (!cell) return std::nullopt;
      cells.push_back(*cell);
    }
    return Action::fire(row.small(1), cells);
  }
  if (kind != "resign") return std::nullopt;
  if (!row.is_null(1)) return Action::resign(row.small(1));
  std::vector<game::Seat> seats;
  const std::string listed = row.text(3);
  for (const auto word : split(listed)) seats.push_back(static_cast<int>(parse_integer(word).value_or(-1)));
  return Action::resign(seats);
}

std::string players_in_order(std::vector<SeatRecord> seats) {
  std::ranges::sort(seats, {}, &SeatRecord::player);
  return join(seats, " ", [](const SeatRecord& seat) { return std::to_string(number(seat.player)); });
}

std::optional<MatchId> as_match(std::optional<std::int64_t> id) {
  return id ? std::optional(MatchId{*id}) : std::nullopt;
}

}  // namespace

std::optional<game::Rules> stored_rules(std::string_view mode, std::string_view values) {
  const game::Rules* named = game::find_mode(mode);
  if (named == nullptr) return std::nullopt;
  const Fields fields(values);
  // Not in `read_rules`, since a client must not take a server's word for it.
  game::Rules usual = *named;
  usual.one_sided = fields.text("one_sided") == "yes";
  return game::read_rules(fields, usual);
}

std::vector<SeatRecord> load_seats(Database& database, MatchId match) {
  std::vector<SeatRecord> seats;
  Rows rows = database.query(R"(
      SELECT player_id, coalesce(name, bot_name), bot_level, classic, mu, sigma, rating_change, nick
      FROM seats LEFT JOIN players ON id = player_id WHERE match_id = ? ORDER BY seat)",
                             match);
  while (rows.next()) {
    seats.push_back(
        {rows.id<PlayerId>(0), rows.text(1), rows.text(2), rows.integer(3) != 0, {}, rows.text(7)});
    if (!rows.is_null(6))
      seats.back().rating = {game::Rating{rows.real(4), rows.real(5)}.shown(), rows.small(6)};
  }
  return seats;
}

void add_match(Database& database, const MatchRecord& match, Timestamp now) {
  const Terms& terms = match.terms;
  database.run(R"(
      INSERT INTO matches (id, mode, rules_version, rules, state, code, rated, clock_seconds, bot_pause_ms,
                           first_seat, fleets, bombs, salt, commitment, started_at, counts, rated_among)
      VALUES (?, ?, ?, ?, 'playing', ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
               match.id, terms.rules.name, terms.rules.version, game::to_text(terms.rules),
               null_if_empty(terms.code), match.rated, terms.clock.count(), terms.bot_pause.count(),
               match.layout.first, game::fleets_text(match.layout), game::bombs_text(match.layout),
               match.salt, game::commitment(match.salt, match.layout), now, match.counted,
               match.rated && !terms.ladder ? std::optional(players_in_order(match.seats)) : std::nullopt);
  int seat = 0;
  for (const SeatRecord& sitter : match.seats) {
    if (sitter.bot_level.empty()) {
      database.run("INSERT INTO seats (match_id, seat, player_id, classic) VALUES (?, ?, ?, ?)", match.id,
                   seat++, sitter.player, sitter.classic);
    } else {
      database.run("INSERT INTO seats (match_id, seat, bot_level, bot_name) VALUES (?, ?, ?, ?)", match.id,
                   seat++, sitter.bot_level, sitter.name);
    }
  }
}

std::int64_t count_rated_among(Database& database, const std::vector<SeatRecord>& seats, Timestamp since) {
  return *database.integer("SELECT count(*) FROM matches WHERE rated_among = ? AND started_at > ?",
                           players_in_order(seats), since);
}

void add_action(Database& database, MatchId match, int number, const Action& action, Timestamp now) {
  if (number % actions_filed_together == 0) file_actions(database, match);
  const std::string cells = join(action.cells(), " ", [](game::Cell cell) { return game::to_text(cell); });
  database.run("INSERT INTO recent_actions VALUES (?, ?, ?, ?, ?, ?, ?)", match, number,
               kind_name(action.kind()),
               action.seat_count() == 1 ? std::optional(action.seat()) : std::nullopt, null_if_empty(cells),
               action.seat_count() > 1 ? std::optional(join(action.seats(), " ")) : std::nullopt, now);
}

void file_actions(Database& database, MatchId match) {
  database.run("INSERT INTO filed_actions SELECT * FROM recent_actions WHERE match_id = ?", match);
  database.run("DELETE FROM recent_actions WHERE match_id = ?", match);
}

std::optional<MatchRecord> load_match(Database& database, MatchId id) {
  const auto damaged = [&](std::string_view what) {
    return std::runtime_error(fmt::format("match {} is stored with {}", number(id), what));
  };
  Rows row = database.query(R"(
      SELECT mode, clock_seconds, bot_pause_ms, code, rated, fleets, bombs, first_seat, salt, rules_version, rules,
             counts, id IN (SELECT match_id FROM ladder_matches)
      FROM matches WHERE id = ?)",
                            id);
  if (!row.next()) return std::nullopt;
  if (row.integer(9) > game::newest_rules_version) {
    throw damaged(fmt::format("version {} of the rules, by a newer Naval: this one knows up to version {}",
                              row.integer(9), game::newest_rules_version));
  }
  auto rules = stored_rules(row.text(0), row.text(10));
  if (!rules) throw damaged("unknown rules");
  rules->version = row.small(9);
  auto layout = game::parse_layout(row.text(5), row.text(6), row.small(7));
  if (!layout) throw damaged("a layout that cannot be read");
  MatchRecord match{
      .id = id,
      .terms = {*rules, Seconds(row.integer(1)), Millis(row.integer(2)), row.text(3)},
      .rated = row.integer(4) != 0,
      .layout = std::move(*layout),
      .salt = row.text(8),
      .seats = load_seats(database, id),
      .counted = row.integer(11) != 0,
  };
  match.terms.ladder = row.integer(12) != 0;
  load_tournament_terms(database, id, match.terms);
  if (is_slow(match.terms.clock)) {
    if (const auto deadline = database.integer("SELECT deadline FROM slow_matches WHERE match_id = ?", id))
      match.deadline = Timestamp(Millis(*deadline));
  }
  const auto seats = std::ssize(match.seats);
  if (seats != std::ssize(match.layout.fleets) || seats < rules->fewest_seats || seats > rules->most_seats) {
    throw damaged("the wrong number of seats");
  }
  Rows actions = database.query(
      "SELECT kind, seat, cells, seats, number FROM actions WHERE match_id = ? ORDER BY number", id);
  while (actions.next()) {
    const auto action = action_in(actions);
    if (!action) throw damaged("an action that cannot be read");
    match.actions.push_back(*action);
    if (actions.integer(4) != std::ssize(match.actions)) throw damaged("a gap in its actions");
  }
  return match;
}

std::vector<MatchId> live_matches(Database& database) {
  return database.ids<MatchId>(R"(
      SELECT id FROM matches INDEXED BY live_matches
      WHERE state = 'playing' AND clock_seconds BETWEEN 1 AND 3600)");
}

void unclock_games_against_computer(Database& database) {
  database.run(R"(
      UPDATE matches SET clock_seconds = 0 WHERE id IN (
        SELECT id FROM matches INDEXED BY live_matches
        WHERE state = 'playing' AND clock_seconds BETWEEN 1 AND 3600 AND clock_seconds = 600
          AND (SELECT count(player_id) FROM seats WHERE match_id = id) = 1))");
}

std::vector<MatchId> unclocked_matches_of(Database& database, PlayerId player) {
  return database.ids<MatchId>(R"(
      SELECT id FROM seats CROSS JOIN matches ON id = match_id
      WHERE player_id = ? AND seats.ended_at IS NULL AND clock_seconds = 0
        AND match_id NOT IN (SELECT match_id FROM slow_matches))",  // spares reading those
                               player);
}

std::optional<MatchId> unfinished_solo(Database& database, PlayerId player) {
  return as_match(database.integer(R"(
      SELECT id FROM seats CROSS JOIN matches ON id = match_id
      WHERE player_id = ? AND seats.ended_at IS NULL AND mode = 'solo')",
                                   player));
}

std::optional<MatchId> last_ended_match(Database& database, PlayerId player) {
  return as_match(database.integer(R"(
      SELECT match_id FROM seats CROSS JOIN matches ON id = match_id
      WHERE player_id = ? AND seats.ended_at IS NOT NULL AND clock_seconds <= 3600
      ORDER BY seats.ended_at DESC, match_id DESC LIMIT 1)",
                                   player));
}

std::vector<AbandonedSolo> abandoned_solos(Database& database, Timestamp since) {
  std::vector<AbandonedSolo> solos;
  Rows rows = database.query(R"(
      SELECT match_id, player_id, name
      FROM matches CROSS JOIN seats ON match_id = matches.id CROSS JOIN players ON players.id = player_id
      WHERE state = 'playing' AND mode = 'solo' AND seen_at <= ?)",
                             since);
  while (rows.next()) solos.push_back({rows.id<MatchId>(0), rows.id<PlayerId>(1), rows.text(2)});
  return solos;
}

MatchId highest_match_number(Database& database) {
  return MatchId{*database.integer(R"(
      SELECT max(coalesce((SELECT value FROM counters WHERE name = 'match'), 0),
                 coalesce((SELECT max(id) FROM matches), 0)))")};
}

void set_highest_match_number(Database& database, MatchId highest) {
  database.run("INSERT OR REPLACE INTO counters VALUES ('match', ?)", highest);
}

}  // namespace naval::store
