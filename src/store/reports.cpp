#include "naval/store/reports.hpp"

#include <sqlite3.h>

#include <algorithm>
#include <deque>

#include "finished_matches.hpp"
#include "naval/base/unicode.hpp"
#include "naval/store/matches.hpp"
#include "naval/store/players.hpp"
#include "naval/store/programs.hpp"
#include "naval/store/seasons.hpp"

namespace naval::store {
namespace {

#define ISO_TIME(column) "strftime('%Y-%m-%dT%H:%M:%SZ', " column " / 1000, 'unixepoch')"

// Each of these gives the rows of one key. ?1 is the key and ?2 its rank; the others are the filter's:
// ?3 mode, ?4 player, ?5 since, ?6 before, ?7 state, ?8 pattern.

constexpr const char* score_rows = R"(
    SELECT matches.id AS match, mode, )" ISO_TIME("matches.ended_at") R"( AS ended_at,
           coalesce(name, bot_name) AS player, seat, place, points, shots, hits, rated
    FROM matches CROSS JOIN seats ON match_id = matches.id LEFT JOIN players ON players.id = player_id
    WHERE matches.id = ?1 AND (?3 IS NULL OR mode = ?3) AND (?4 = 0 OR player_id = ?4) ORDER BY seat)";

constexpr const char* high_score_rows = R"(
    SELECT ?2 AS rank, coalesce(signature, name) AS name, shots, )" ISO_TIME("ended_at") R"( AS ended_at,
           match_id AS match
    FROM scores CROSS JOIN players ON players.id = player_id
    WHERE scores.id = ?1 AND (?4 = 0 OR player_id = ?4) AND scores.ended_at >= ?5 AND scores.ended_at < ?6)";

constexpr const char* standing_rows = R"(
    SELECT mode, nullif(?2, 0) AS rank, name, rating, wins, played, points
    FROM standings CROSS JOIN players ON id = player_id
    WHERE player_id = ?1 AND mode = ?3 AND (?4 = 0 OR ?1 = ?4))";

constexpr const char* player_rows = R"(
    SELECT id, name, iif(program AND kind = 'account', 'program', kind) AS kind, )" ISO_TIME(
    "created_at") " AS created_at, " ISO_TIME("seen_at") R"( AS seen_at,
           (SELECT count(*) FROM seats WHERE player_id = ?1) AS matches, banned_at IS NOT NULL AS banned
    FROM players
    WHERE id = ?1 AND iif(?7 IS NULL, kind <> 'deleted', kind = ?7 OR (?7 = 'program' AND program AND kind = 'account'))
      AND (?8 IS NULL OR name_key GLOB ?8)
      AND players.created_at >= ?5 AND players.created_at < ?6
      AND (?3 IS NULL OR EXISTS (
        SELECT 1 FROM seats CROSS JOIN matches ON matches.id = match_id WHERE player_id = ?1 AND mode = ?3)))";

constexpr const char* all_bans = R"(
    SELECT 'player' AS kind, name AS subject, )" ISO_TIME("banned_at") R"( AS banned_at,
           )" ISO_TIME("until") R"( AS until, nullif(reason, '') AS reason
    FROM players LEFT JOIN acts ON player_id = players.id AND act = 'ban' AND in_force
    WHERE players.banned_at IS NOT NULL
    UNION ALL SELECT 'address', network, )" ISO_TIME(
    "banned_at") ", NULL, NULL FROM address_bans ORDER BY 3, 2";

#undef ISO_TIME

constexpr int keys_at_a_time = 500;

struct Key {
  std::int64_t id = 0;
  std::int64_t rank = 0;
};

std::string name_glob(const std::string& pattern) {
  std::string glob;
  for (const char byte : fold(trim_spaces(pattern))) glob += byte == '[' ? "[[]" : std::string(1, byte);
  return glob.find_first_of("*?") == std::string::npos ? '*' + glob + '*' : glob;
}

class Reporter {
 public:
  Reporter(Database& database, const char* sql, const Filter& filter, Sheet& sheet)
      : database_(database), sql_(sql), sheet_(sheet), left_(filter.limit) {
    const auto columns = column_names(database.query(sql));
    for (std::size_t column = 0; column < columns.size(); ++column) {
      if (columns[column] == "rated" || columns[column] == "banned") flags_.push_back(column);
    }
    set_filter(filter);
    sheet.begin(columns);
  }

  // The statement is kept, and with it what was bound.
  void set_filter(const Filter& filter) {
    Rows rows = database_.query(sql_);
    int position = 2;
    const auto bind_next = [&](const auto& value) {
      if (++position <= sqlite3_bind_parameter_count(rows.handle())) rows.bind(position, value);
    };
    bind_next(null_if_empty(filter.mode == nullptr ? "" : filter.mode->name));
    bind_next(filter.player);
    bind_next(filter.since);
    bind_next(filter.before);
    bind_next(null_if_empty(filter.state));
    bind_next(null_if_empty(filter.pattern.empty() ? "" : name_glob(filter.pattern)));
  }

  // False once the limit is reached.
  bool report(const std::deque<Key>& keys) {
    for (auto key = keys.begin(); key != keys.end() && left_ > 0;) {
      chunk_.clear();
      database_.run("BEGIN");
      for (int read = 0; read < keys_at_a_time && key != keys.end(); ++read) read_rows_of(*key++);
      database_.run("COMMIT");
      for (auto row = chunk_.begin(); row != chunk_.end() && left_ > 0; ++row, --left_) sheet_.add(*row);
    }
    return left_ > 0;
  }

  // `next` gives the keys that follow one, in its first column.
  void report_by_id(const char* next) {
    for (std::deque<Key> keys{{0}};;) {
      Rows rows = database_.query(next, keys.back().id, keys_at_a_time);
      for (keys.clear(); rows.next();) keys.push_back({rows.integer(0)});
      if (keys.empty() || !report(keys)) return;
    }
  }

 private:
  void read_rows_of(Key key) {
    for (Rows rows = database_.query(sql_, key.id, key.rank); rows.next();) {
      Row& row = chunk_.emplace_back(values_in(rows));
      for (const std::size_t column : flags_) row[column] = rows.integer(static_cast<int>(column)) != 0;
    }
  }

  Database& database_;
  const char* sql_;
  Sheet& sheet_;
  std::int64_t left_;
  std::vector<std::size_t> flags_;
  std::vector<Row> chunk_;
};

// Ranks shift while a long list is written, so the order is taken at one moment, from an index alone.
std::deque<Key> players_by_rank(Database& database, const game::Rules& mode, Measure by, std::int64_t most) {
  static constexpr std::array by_measure{
      "SELECT player_id, rating FROM public_standings WHERE mode = ? AND rating IS NOT NULL "
      "ORDER BY rating DESC, player_id LIMIT ?",
      "SELECT player_id, wins FROM public_standings WHERE mode = ? ORDER BY wins DESC, player_id LIMIT ?",
      "SELECT player_id, points FROM public_standings WHERE mode = ? ORDER BY points DESC, player_id LIMIT "
      "?"};
  std::deque<Key> keys;
  database.run("BEGIN");
  std::optional<std::int64_t> value_above;
  for (Rows rows = database.query(by_measure.at(static_cast<std::size_t>(by)), mode.name, most);
       rows.next();) {
    const bool tied = std::exchange(value_above, rows.integer(1)) == rows.integer(1);
    keys.push_back({rows.integer(0), tied ? keys.back().rank : std::ssize(keys) + 1});
  }
  if (by == Measure::rating) {
    Rows unrated = database.query(
        "SELECT player_id FROM public_standings WHERE mode = ? AND rating IS NULL "
        "ORDER BY wins DESC, player_id LIMIT ?",
        mode.name, most - std::ssize(keys));
    while (unrated.next()) keys.push_back({unrated.integer(0)});
  }
  database.run("COMMIT");
  return keys;
}

void report_program_standings(Database& database, const Filter& filter, std::optional<Measure> by,
                              Sheet& sheet) {
  const auto only = filter.player == PlayerId{} ? std::nullopt : find_player(database, filter.player);
  std::int64_t left = filter.limit;
  sheet.begin({"mode", "rank", "name", "rating", "wins", "played", "points", "margin"});
  for (const game::Rules& mode : game::modes()) {
    if (filter.mode != nullptr && filter.mode->name != mode.name) continue;
    for (const Standing& row : program_table(database, mode, by.value_or(usual_measure(mode)))) {
      if ((only && only->name != row.name) || left-- <= 0) continue;
      sheet.add({std::string(mode.name), number_if_any(row.rank), row.name,
                 number_if_any(row.measured(Measure::rating)), number_if_any(row.wins),
                 number_if_any(row.played), row.bot_level.empty() ? number_if_any(row.points) : Value(),
                 number_if_any(row.margin())});
    }
  }
}

void report_season(Database& database, const Filter& filter, Measure by, Sheet& sheet) {
  const auto in_snapshot = [&](const auto& query) {
    database.run("BEGIN");
    query(database);
    database.run("COMMIT");
  };
  std::int64_t left = filter.limit;
  sheet.begin({"mode", "rank", "name", "change", "wins", "played", "points"});
  for (const game::Rules& mode : game::modes()) {
    if (left == 0 || mode.solitary() || (filter.mode != nullptr && filter.mode->name != mode.name)) continue;
    rank_season(
        {mode, {filter.since, filter.before}, by, filter.among}, in_snapshot, [&](const SeasonStanding& row) {
          if (filter.player != PlayerId{} && filter.player != row.player) return true;
          sheet.add({std::string(mode.name), number_if_any(row.rank), row.name, number_if_any(row.change),
                     number_if_any(row.wins), number_if_any(row.played), number_if_any(row.points)});
          return --left > 0;
        });
  }
}

}  // namespace

void report_scores(Database& database, const Filter& filter, Sheet& sheet) {
  Reporter reporter(database, score_rows, filter, sheet);
  for (FinishedMatches finished({filter.since, filter.before}); !finished.done();) {
    std::deque<Key> keys;
    for (const MatchId match : finished.next(database, keys_at_a_time)) keys.push_back({number(match)});
    if (!reporter.report(keys)) return;
  }
}

void report_high_scores(Database& database, const Filter& filter, std::int64_t ranks, Sheet& sheet) {
  Reporter reporter(database, high_score_rows, filter, sheet);
  std::deque<Key> keys;
  for (Rows rows = database.query(filter.among == game::Among::people
                                      ? "SELECT id FROM public_scores ORDER BY shots, id LIMIT ?"
                                      : "SELECT id FROM program_scores ORDER BY shots, id LIMIT ?",
                                  ranks);
       rows.next();) {
    keys.push_back({rows.integer(0), std::ssize(keys) + 1});
  }
  reporter.report(keys);
}

void report_standings(Database& database, const Filter& filter, std::optional<Measure> by, Sheet& sheet) {
  if (!Period{filter.since, filter.before}.is_all_time())
    return report_season(database, filter, by.value_or(Measure::wins), sheet);
  if (filter.among == game::Among::programs) return report_program_standings(database, filter, by, sheet);
  Reporter reporter(database, standing_rows, filter, sheet);
  for (const game::Rules& mode : game::modes()) {
    if (filter.mode != nullptr && filter.mode->name != mode.name) continue;
    reporter.set_filter({.mode = &mode, .player = filter.player});
    const std::int64_t most = filter.player == PlayerId{} ? filter.limit : Filter().limit;
    if (!reporter.report(players_by_rank(database, mode, by.value_or(usual_measure(mode)), most))) return;
  }
}

void report_players(Database& database, const Filter& filter, Sheet& sheet) {
  Reporter reporter(database, player_rows, filter, sheet);
  if (filter.player == PlayerId{})
    return reporter.report_by_id("SELECT id FROM players WHERE id > ? ORDER BY id LIMIT ?");
  reporter.report({Key{number(filter.player)}});
}

void report_bans(Database& database, Sheet& sheet) {
  Rows rows = database.query(all_bans);
  std::vector<Row> bans;
  while (rows.next()) bans.push_back(values_in(rows));
  sheet.begin(column_names(rows));
  for (const Row& ban : bans) sheet.add(ban);
}

std::vector<MatchCounts> count_matches(Database& database) {
  const auto modes = game::modes();
  std::vector<MatchCounts> counts(modes.size());
  // GROUP BY would sort every match in memory.
  for (Rows rows = database.query("SELECT mode, state = 'playing', state = 'finished' FROM matches");
       rows.next();) {
    const auto mode = std::ranges::find(modes, rows.text(0), &game::Rules::name);
    if (mode == modes.end()) continue;
    MatchCounts& count = counts[mode - modes.begin()];
    ++(rows.integer(1) != 0 ? count.playing : (rows.integer(2) != 0 ? count.finished : count.aborted));
  }
  if (!stores_rooms(database)) return counts;
  for (Rows rows = database.query("SELECT mode, clock_seconds FROM rooms"); rows.next();) {
    const auto mode = std::ranges::find(modes, rows.text(0), &game::Rules::name);
    if (mode == modes.end()) continue;
    ++counts[mode - modes.begin()].rooms;
    if (is_slow(Seconds(rows.integer(1)))) ++counts[mode - modes.begin()].slow_rooms;
  }
  return counts;
}

std::int64_t count_accounts(Database& database) {
  return *database.integer("SELECT count(*) FROM players WHERE kind = 'account'");
}

int schema_version(Database& database) {
  return static_cast<int>(*database.integer("PRAGMA user_version"));
}

bool stores_rooms(Database& database) {
  return schema_version(database) >= 4;
}

bool is_stored_room(Database& database, MatchId match) {
  return database.integer("SELECT 1 FROM rooms WHERE id = ?", match).has_value();
}

std::optional<Timestamp> deadline_of(Database& database, MatchId match) {
  Rows row = database.query("SELECT deadline FROM slow_matches WHERE match_id = ?", match);
  return row.next() ? std::optional(row.time(0)) : std::nullopt;
}

std::vector<Timestamp> action_times(Database& database, MatchId match) {
  std::vector<Timestamp> times;
  for (Rows rows = database.query("SELECT at FROM actions WHERE match_id = ? ORDER BY number", match);
       rows.next();)
    times.push_back(rows.time(0));
  return times;
}

}  // namespace naval::store
