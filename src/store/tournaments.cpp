#include "naval/store/tournaments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <set>

#include "naval/base/unicode.hpp"
#include "naval/game/rating.hpp"

namespace naval::store {
namespace {

constexpr std::array<std::string_view, 5> tournament_states{"open", "playing", "paused", "over", "cancelled"};
constexpr std::array<std::string_view, 3> entrant_states{"in", "left", "removed"};

template <typename State>
State state_named(const auto& names, const std::string& name) {
  return static_cast<State>(std::ranges::find(names, name) - names.begin());
}

#define NAVAL_SELECT_ENTRANTS                                                                             \
  "SELECT entrants.id, player_id, coalesce(name, bot_name), bot_level, label, state, awaited, refusals, " \
  "timeouts, rating FROM entrants LEFT JOIN players ON players.id = player_id "

EntrantRecord entrant_in(const Rows& row) {
  return {row.integer(0),      row.id<PlayerId>(1),
          row.text(2),         row.text(3),
          row.text(4),         state_named<EntrantRecord::State>(entrant_states, row.text(5)),
          row.integer(6) != 0, row.small(7),
          row.small(8)};
}

std::optional<EntrantRecord> first_entrant(Rows rows) {
  return rows.next() ? std::optional(entrant_in(rows)) : std::nullopt;
}

#define NAVAL_SELECT_PAIRINGS                                                             \
  "SELECT round, table_number, games, aborted, entrant, wins, played, points, forfeited " \
  "FROM pairings JOIN pairing_sides USING (tournament_id, round, table_number) "

std::vector<tournament::Pairing> pairings_in(Rows rows) {
  std::vector<tournament::Pairing> pairings;
  while (rows.next()) {
    if (pairings.empty() || pairings.back().round != rows.small(0) || pairings.back().table != rows.small(1))
      pairings.push_back({rows.small(0), rows.small(1), {}, rows.small(2), rows.integer(3) != 0});
    pairings.back().sides.push_back(
        {rows.small(4), rows.small(5), rows.small(6), rows.small(7), rows.integer(8) != 0});
  }
  return pairings;
}

#define NAVAL_SELECT_OPEN_GAMES                                                                           \
  "SELECT match_id, round, table_number, game, EXISTS (SELECT 1 FROM matches WHERE id = match_id), void " \
  "FROM tournament_games INDEXED BY open_games WHERE tournament_id = ? AND NOT ended "

void add_open_games(TournamentFile& file, Rows rows) {
  while (rows.next()) {
    file.open_games[rows.small(2)] = {rows.id<MatchId>(0), rows.small(1),        rows.small(2),
                                      rows.small(3),       rows.integer(4) != 0, rows.integer(5) != 0};
  }
}

// Those who are in and have none yet, in order of entry.
void number_entrants(Database& database, const TournamentRecord& record) {
  auto next = *database.integer("SELECT count(number) FROM entrants WHERE tournament_id = ?", record.id);
  for (const auto entrant : database.ids<std::int64_t>(
           "SELECT id FROM entrants WHERE tournament_id = ? AND number IS NULL AND state = 'in' ORDER BY id",
           record.id)) {
    database.run(R"(
        UPDATE entrants SET number = ?, rating = coalesce(
          (SELECT rating FROM standings WHERE player_id = entrants.player_id AND mode = ?), ?)
        WHERE id = ?)",
                 next++, record.mode, game::Rating().shown(), entrant);
  }
}

void add_entrant(Database& database, TournamentId id, const Entry& entry) {
  if (entry.bot_level.empty()) {
    database.run(R"(
        INSERT INTO entrants (tournament_id, player_id) VALUES (?, ?)
        ON CONFLICT DO UPDATE SET state = 'in', awaited = 1)",
                 id, entry.player);
    return;
  }
  const auto bots = *database.integer("SELECT count(bot_level) FROM entrants WHERE tournament_id = ?", id);
  database.run("INSERT INTO entrants (tournament_id, bot_level, bot_name) VALUES (?, ?, ?)", id,
               entry.bot_level, fmt::format("bot-{}-{}", entry.bot_level, bots + 1));
}

}  // namespace

std::string_view to_text(TournamentRecord::State state) {
  return tournament_states.at(static_cast<std::size_t>(state));
}

TournamentId add_tournament(Database& database, const TournamentRecord& record, Timestamp now) {
  database.run(R"(
      INSERT INTO tournaments (title, organiser_id, format, mode, state, code, rounds, games, seats,
                               clock_seconds, wait_seconds, starts_at, created_at, changed_at, rules)
      VALUES (?, ?, ?, ?, 'open', ?, ?, ?, ?, ?, ?, ?, ?12, ?12, ?13))",
               record.title, record.organiser, tournament::name_of(record.terms.format), record.mode,
               null_if_empty(record.code), record.terms.rounds, record.terms.games, record.terms.seats,
               record.clock.count(), record.wait.count(), record.starts_at, now,
               record.custom ? game::to_text(*record.custom) : "");
  return TournamentId{*database.integer("SELECT last_insert_rowid()")};
}

std::optional<TournamentRecord> find_tournament(Database& database, TournamentId id) {
  Rows row = database.query(R"(
      SELECT title, organiser_id, name, format, rounds, games, seats, mode, state, code, clock_seconds,
             wait_seconds, round, ending, tournaments.created_at, starts_at, changed_at,
             (SELECT count(*) FROM entrants WHERE tournament_id = ?1 AND entrants.state = 'in'), rules
      FROM tournaments CROSS JOIN players ON players.id = organiser_id WHERE tournaments.id = ?1)",
                            id);
  if (!row.next()) return std::nullopt;
  const auto format = tournament::format_named(row.text(3));
  const auto rules = stored_rules(row.text(7), row.text(18));
  if (!format || !rules)
    throw std::runtime_error(fmt::format("tournament {} is stored with unknown terms", number(id)));
  return TournamentRecord{.id = id,
                          .title = row.text(0),
                          .organiser = row.id<PlayerId>(1),
                          .organiser_name = row.text(2),
                          .terms = {*format, row.small(4), row.small(5), row.small(6)},
                          .mode = row.text(7),
                          .custom = game::if_custom(*rules),
                          .state = state_named<TournamentRecord::State>(tournament_states, row.text(8)),
                          .code = row.text(9),
                          .clock = Seconds(row.integer(10)),
                          .wait = Seconds(row.integer(11)),
                          .round = row.small(12),
                          .ending = row.text(13),
                          .created_at = row.time(14),
                          .starts_at = row.is_null(15) ? std::nullopt : std::optional(row.time(15)),
                          .changed_at = row.time(16),
                          .entrants = row.small(17)};
}

std::optional<TournamentFile> load_tournament(Database& database, TournamentId id, Rounds rounds) {
  auto record = find_tournament(database, id);
  if (!record) return std::nullopt;
  TournamentFile file{.record = std::move(*record)};
  file.progress.terms = file.record.terms;
  for (Rows rows = database.query(NAVAL_SELECT_ENTRANTS "WHERE tournament_id = ? AND (number IS NOT NULL OR "
                                                        "state = 'in') ORDER BY number, entrants.id",
                                  id);
       rows.next();) {
    const EntrantRecord& entrant = file.entrants.emplace_back(entrant_in(rows));
    file.progress.entrants.push_back({rows.small(9), entrant.state != EntrantRecord::State::in});
  }
  const int latest = rounds == Rounds::all ? std::numeric_limits<int>::max() : file.record.round;
  file.progress.pairings = load_rounds(database, file, rounds == Rounds::all ? 0 : latest, latest);
  add_open_games(file, database.query(NAVAL_SELECT_OPEN_GAMES, id));
  return file;
}

std::vector<tournament::Pairing> load_rounds(Database& database, const TournamentFile& file, int first,
                                             int last) {
  const TournamentId id = file.record.id;
  auto pairings = pairings_in(
      database.query(NAVAL_SELECT_PAIRINGS
                     "WHERE tournament_id = ? AND round BETWEEN ? AND ? ORDER BY round, table_number, side",
                     id, first, last));
  for (const tournament::Pairing& pairing : pairings) {
    for (const tournament::Side& side : pairing.sides) {
      if (side.entrant < 0 || side.entrant >= std::ssize(file.entrants))
        throw std::runtime_error(fmt::format("tournament {} is stored with an unknown entrant", number(id)));
    }
  }
  return pairings;
}

std::optional<TournamentFile> load_tables_of(Database& database, TournamentId id,
                                             const std::vector<MatchId>& games) {
  if (!database.query(NAVAL_SELECT_OPEN_GAMES, id).next()) return std::nullopt;
  TournamentFile file{.record = find_tournament(database, id).value()};
  file.progress.terms = file.record.terms;
  const int round = file.record.round;
  std::set<std::int64_t> tables;
  for (const MatchId game : games) {
    if (const auto table = database.integer(
            "SELECT table_number FROM tournament_games WHERE match_id = ? AND round = ?", game, round))
      tables.insert(*table);
  }
  for (const std::int64_t table : tables) {
    file.progress.pairings.push_back(load_pairing(database, id, round, static_cast<int>(table)));
    add_open_games(
        file, database.query(NAVAL_SELECT_OPEN_GAMES "AND round = ? AND table_number = ?", id, round, table));
    for (const tournament::Side& side : file.progress.pairings.back().sides) {
      file.entrants.resize(std::max<std::size_t>(file.entrants.size(), side.entrant + 1));
      file.entrants[side.entrant] =
          first_entrant(database.query(NAVAL_SELECT_ENTRANTS "WHERE tournament_id = ? AND number = ?", id,
                                       side.entrant))
              .value();
    }
  }
  return file;
}

std::vector<TournamentRecord> list_tournaments(Database& database, std::optional<PlayerId> reader,
                                               Page page) {
  std::vector<TournamentRecord> records;
  for (const TournamentId id : database.ids<TournamentId>(R"(
           SELECT id FROM tournaments
           WHERE ?1 IS NULL OR code IS NULL OR organiser_id = ?1
              OR id IN (SELECT tournament_id FROM entrants WHERE player_id = ?1 AND state <> 'removed')
           ORDER BY ending IS NOT NULL, id DESC LIMIT ?2 OFFSET ?3)",
                                                          reader, page.limit, page.offset)) {
    records.push_back(*find_tournament(database, id));
  }
  return records;
}

std::vector<TournamentId> unfinished_tournaments(Database& database) {
  return database.ids<TournamentId>(R"(
      SELECT id FROM tournaments INDEXED BY unfinished_tournaments WHERE ending IS NULL
      UNION SELECT tournament_id FROM tournament_games INDEXED BY open_games WHERE NOT ended)");
}

std::vector<TournamentId> unfinished_tournaments_of(Database& database, PlayerId entrant) {
  return database.ids<TournamentId>(R"(
      SELECT tournament_id FROM entrants CROSS JOIN tournaments ON tournaments.id = tournament_id
      WHERE player_id = ? AND ending IS NULL)",
                                    entrant);
}

std::int64_t count_unfinished_tournaments(Database& database, PlayerId organiser) {
  return *database.integer("SELECT count(*) FROM tournaments WHERE organiser_id = ? AND ending IS NULL",
                           organiser);
}

void start_tournament(Database& database, const TournamentRecord& record, Timestamp now) {
  number_entrants(database, record);
  database.run("UPDATE tournaments SET rounds = ? WHERE id = ?",
               tournament::rounds_for(record.terms, record.entrants), record.id);
  set_tournament_state(database, record.id, TournamentRecord::State::playing, now);
}

void set_tournament_state(Database& database, TournamentId id, TournamentRecord::State state, Timestamp now,
                          std::string_view ending) {
  database.run("UPDATE tournaments SET state = ?, changed_at = ?, ending = ? WHERE id = ?", to_text(state),
               now, null_if_empty(ending), id);
  if (!ending.empty())
    database.run("UPDATE tournament_games SET void = 1 WHERE tournament_id = ? AND NOT ended", id);
}

std::optional<EntrantRecord> find_entrant(Database& database, TournamentId id, PlayerId player) {
  return first_entrant(
      database.query(NAVAL_SELECT_ENTRANTS "WHERE tournament_id = ? AND player_id = ?", id, player));
}

std::optional<EntrantRecord> find_entrant(Database& database, TournamentId id, std::string_view name) {
  return first_entrant(database.query(
      NAVAL_SELECT_ENTRANTS "WHERE tournament_id = ? AND coalesce(name_key, bot_name) = ?", id, fold(name)));
}

Admission enter_tournament(Database& database, TournamentId id, const Entry& entry) {
  const auto record = find_tournament(database, id);
  if (!record || record->finished()) return Admission::closed;
  const auto known = find_entrant(database, id, entry.player);
  if (known && known->state == EntrantRecord::State::removed) return Admission::removed;
  if (!known || known->state != EntrantRecord::State::in) {
    const bool late = record->state != TournamentRecord::State::open;
    // The first round begins with the start, even if it has yet to be paired.
    if (late && !tournament::may_join(record->terms, std::max(record->round, 1))) return Admission::closed;
    // Those who withdrew after the start keep their rows in the table.
    const auto others = database.integer(R"(
        SELECT count(*) FROM entrants
        WHERE tournament_id = ? AND (number IS NOT NULL OR state = 'in') AND player_id IS NOT ?)",
                                         id, entry.player);
    if (others >= tournament::most_entrants(record->terms.format)) return Admission::full;
    add_entrant(database, id, entry);
    if (late) number_entrants(database, *record);
  }
  database.run(R"(
      UPDATE entrants SET label = ?1, label_fixed = ?2
      WHERE tournament_id = ?3 AND player_id = ?4 AND ?1 <> '' AND ?2 >= label_fixed)",
               entry.label, entry.from_roster, id, entry.player);
  return Admission::entered;
}

std::string newest_bot_name(Database& database, TournamentId id) {
  Rows row = database.query(
      "SELECT bot_name FROM entrants WHERE tournament_id = ? AND bot_name IS NOT NULL ORDER BY id DESC", id);
  return row.next() ? row.text(0) : "";
}

void withdraw_entrant(Database& database, std::int64_t entrant, EntrantRecord::State how) {
  database.run("UPDATE entrants SET state = ? WHERE id = ?", entrant_states.at(static_cast<std::size_t>(how)),
               entrant);
}

void set_awaited(Database& database, std::int64_t entrant, bool awaited) {
  database.run("UPDATE entrants SET awaited = ?1 WHERE id = ?2 AND awaited <> ?1", awaited, entrant);
}

void add_round(Database& database, TournamentId id, const std::vector<tournament::Pairing>& pairings) {
  for (const tournament::Pairing& pairing : pairings) save_pairing(database, id, pairing);
  database.run("UPDATE tournaments SET round = ? WHERE id = ?", pairings.at(0).round, id);
}

void save_pairing(Database& database, TournamentId id, const tournament::Pairing& pairing) {
  database.run(
      "INSERT INTO pairings VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET games = ?4, aborted = ?5", id,
      pairing.round, pairing.table, pairing.games, pairing.aborted);
  int place = 0;
  for (const tournament::Side& side : pairing.sides) {
    database.run("INSERT OR REPLACE INTO pairing_sides VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", id, pairing.round,
                 pairing.table, place++, side.entrant, side.wins, side.played, side.points, side.forfeited);
  }
}

tournament::Pairing load_pairing(Database& database, TournamentId id, int round, int table) {
  return pairings_in(
             database.query(NAVAL_SELECT_PAIRINGS
                            "WHERE tournament_id = ? AND round = ? AND table_number = ? ORDER BY side",
                            id, round, table))
      .at(0);
}

}  // namespace naval::store
