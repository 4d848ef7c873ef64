#include "naval/store/tournament_games.hpp"

namespace naval::store {

void add_game(Database& database, TournamentId id, const OpenGame& game) {
  database.run(
      "INSERT INTO tournament_games (match_id, tournament_id, round, table_number, game) VALUES (?, ?, ?, ?, "
      "?)",
      game.match, id, game.round, game.table, game.game);
}

void drop_unstarted_game(Database& database, MatchId match) {
  database.run(R"(
      DELETE FROM tournament_games
      WHERE match_id = ?1 AND NOT ended AND NOT EXISTS (SELECT 1 FROM matches WHERE id = ?1))",
               match);
}

void void_game(Database& database, MatchId match) {
  database.run("UPDATE tournament_games SET void = 1 WHERE match_id = ? AND NOT ended", match);
}

void score_game(Database& database, const Result& result) {
  TournamentId id{};
  OpenGame game;
  if (Rows row = database.query("SELECT tournament_id, round, table_number, void FROM tournament_games WHERE "
                                "match_id = ? AND NOT ended",
                                result.match);
      row.next()) {
    id = row.id<TournamentId>(0);
    game = {.round = row.small(1), .table = row.small(2), .is_void = row.integer(3) != 0};
  } else {
    return;
  }
  database.run("UPDATE tournament_games SET ended = 1 WHERE match_id = ?", result.match);
  if (game.is_void) return;

  const auto by_seat = database.ids<int>(R"(
      SELECT entrant FROM seats
        CROSS JOIN pairing_sides CROSS JOIN entrants USING (tournament_id)
      WHERE match_id = ? AND tournament_id = ? AND round = ? AND table_number = ? AND number = entrant
        AND entrants.player_id IS seats.player_id AND entrants.bot_name IS seats.bot_name
      ORDER BY seat)",
                                         result.match, id, game.round, game.table);
  std::vector<tournament::Placing> placings;
  std::vector<int> out_of_time;
  for (std::size_t seat = 0; seat < by_seat.size(); ++seat) {
    const game::Tally& tally = result.seats.at(seat).tally;
    const bool clocked_out = tally.out == game::OutReason::timeout;
    if (!result.places.empty()) placings.push_back({by_seat[seat], result.places.at(seat)});
    if (clocked_out) out_of_time.push_back(by_seat[seat]);
    if (tally.timeouts == 0) continue;
    database.run(R"(
        UPDATE entrants SET timeouts = timeouts + ?, awaited = awaited AND NOT ?
        WHERE tournament_id = ? AND number = ?)",
                 tally.timeouts, clocked_out, id, by_seat[seat]);
  }

  const tournament::Terms terms = find_tournament(database, id)->terms;
  tournament::Pairing pairing = load_pairing(database, id, game.round, game.table);
  placings.empty() ? tournament::record_abort(terms, pairing)
                   : tournament::record_game(terms, pairing, placings);
  if (!out_of_time.empty()) tournament::record_forfeit(terms, pairing, out_of_time);
  save_pairing(database, id, pairing);
}

bool game_has_ended(Database& database, MatchId match) {
  return database.integer("SELECT ended FROM tournament_games WHERE match_id = ?", match) == 1;
}

void load_tournament_terms(Database& database, MatchId match, Terms& terms) {
  Rows row = database.query(
      "SELECT id, organiser_id FROM tournament_games CROSS JOIN tournaments ON id = tournament_id "
      "WHERE match_id = ?",
      match);
  if (!row.next()) return;
  terms.tournament = row.id<TournamentId>(0);
  terms.organiser = row.id<PlayerId>(1);
}

std::vector<GameRecord> games_of_tournament(Database& database, TournamentId id, int round, int table,
                                            Page page) {
  std::vector<GameRecord> games;
  for (Rows rows = database.query(R"(
           SELECT match_id, round, table_number, game, state, void
           FROM tournament_games CROSS JOIN matches ON id = match_id
           WHERE tournament_id = ?1 AND ?2 IN (0, round) AND ?3 IN (0, table_number)
           ORDER BY round, table_number, match_id LIMIT ?4 OFFSET ?5)",
                                  id, round, table, page.limit, page.offset);
       rows.next();) {
    GameRecord& game = games.emplace_back(GameRecord{rows.id<MatchId>(0), rows.small(1), rows.small(2),
                                                     rows.small(3), rows.text(4), rows.integer(5) != 0});
    for (SeatRecord& seat : load_seats(database, game.match)) game.players.push_back(std::move(seat.name));
    game.places = database.ids<int>(
        "SELECT place FROM seats WHERE match_id = ? AND place IS NOT NULL ORDER BY seat", game.match);
  }
  return games;
}

std::vector<MatchId> matches_of_pairing(Database& database, TournamentId id,
                                        const tournament::Pairing& pairing) {
  return database.ids<MatchId>(R"(
      SELECT match_id FROM tournament_games CROSS JOIN matches ON id = match_id
      WHERE tournament_id = ? AND round = ? AND table_number = ? AND NOT void ORDER BY match_id)",
                               id, pairing.round, pairing.table);
}

std::string_view state_of(const TournamentFile& file, const tournament::Pairing& pairing) {
  if (tournament::is_decided(file.record.terms, pairing)) return "over";
  if (file.record.finished()) return "cancelled";
  const auto game = file.open_games.find(pairing.table);
  if (game == file.open_games.end()) return "waiting";
  return game->second.started ? "playing" : "starting";
}

void add_refused_lines(Database& database, MatchId match, PlayerId player, int count,
                       const std::vector<RefusedLine>& first) {
  const int seated = database.run(R"(
      UPDATE entrants SET refusals = refusals + ? WHERE player_id = ? AND (tournament_id, number) IN (
        SELECT tournament_id, entrant
        FROM tournament_games JOIN pairing_sides USING (tournament_id, round, table_number)
        WHERE match_id = ? AND NOT ended AND NOT forfeited))",
                                  count, player, match);
  if (seated == 0) return;
  auto kept = *database.integer("SELECT count(*) FROM refused_lines WHERE match_id = ? AND player_id = ?",
                                match, player);
  for (const auto& [line, error, cause, at] : first) {
    if (++kept > refused_lines_kept) break;
    database.run("INSERT INTO refused_lines VALUES (?, ?, ?, ?, ?, ?, ?)", match, player, kept,
                 null_if_empty(line), error, null_if_empty(cause), at);
  }
}

std::vector<SeatRefusal> refused_lines_of(Database& database, MatchId match) {
  std::vector<SeatRefusal> found;
  for (Rows rows = database.query(R"(
           SELECT player_id, name, seat, line, error, cause, at
           FROM refused_lines LEFT JOIN seats USING (match_id, player_id) JOIN players ON id = player_id
           WHERE match_id = ? ORDER BY seat, player_id, number)",
                                  match);
       rows.next();) {
    found.push_back({rows.id<PlayerId>(0),
                     rows.text(1),
                     rows.small_if_any(2),
                     {rows.text(3), rows.text(4), rows.text(5), rows.time(6)}});
  }
  return found;
}

}  // namespace naval::store
