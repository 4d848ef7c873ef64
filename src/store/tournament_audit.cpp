#include "tournament_audit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "naval/store/tournament_games.hpp"

namespace naval::store {
namespace {

using tournament::Pairing;
using tournament::Side;

// Adds an ended match to a pairing. False if it is no game that the pairing was due to have.
bool count_again(Database& database, const TournamentFile& file, Pairing& pairing, MatchId match) {
  const tournament::Terms& terms = file.record.terms;
  std::vector<tournament::Placing> placings;
  std::vector<int> unseated = tournament::next_seating(pairing);
  for (Rows seats = database.query(
           "SELECT name, bot_name, place FROM seats LEFT JOIN players ON id = player_id WHERE match_id = ?",
           match);
       seats.next();) {
    const std::string name = seats.text(seats.is_null(0) ? 1 : 0);
    const auto seated =
        std::ranges::find(unseated, name, [&](int entrant) { return file.entrants[entrant].name; });
    if (seated == unseated.end()) return false;
    if (!seats.is_null(2)) placings.push_back({*seated, seats.small(2)});
    unseated.erase(seated);
  }
  tournament::record_forfeit(terms, pairing, unseated);
  if (tournament::is_decided(terms, pairing)) return false;
  placings.empty() ? tournament::record_abort(terms, pairing)
                   : tournament::record_game(terms, pairing, placings);
  return true;
}

// Only the pairing itself knows of a forfeit after its last match.
bool adds_up(Database& database, const TournamentFile& file, const Pairing& stored) {
  Pairing counted{.round = stored.round, .table = stored.table};
  std::vector<int> forfeited;
  for (const Side& side : stored.sides) {
    counted.sides.push_back({side.entrant});
    if (side.forfeited) forfeited.push_back(side.entrant);
  }
  const auto open = file.open_games.find(stored.table);
  for (const MatchId match : matches_of_pairing(database, file.record.id, stored)) {
    if (open != file.open_games.end() && open->second.match == match) continue;
    if (!count_again(database, file, counted, match)) return false;
  }
  tournament::record_forfeit(file.record.terms, counted, forfeited);
  return counted == stored;
}

void audit_rounds(const TournamentFile& file, const FaultFound& found) {
  const TournamentRecord& record = file.record;
  if (const int paired = tournament::rounds_begun(file.progress); record.round != paired)
    found(fmt::format("is in round {}, but its pairings go up to round {}", record.round, paired));
  std::set<std::pair<int, int>> seated;  // round and entrant
  std::set<std::set<int>> tables;
  for (const Pairing& pairing : file.progress.pairings) {
    std::set<int> table;
    for (const Side& side : pairing.sides) {
      table.insert(side.entrant);
      if (!seated.emplace(pairing.round, side.entrant).second)
        found(fmt::format("has an entrant twice in round {}", pairing.round));
    }
    if (!tables.insert(table).second && record.terms.format != tournament::Format::heats)
      found(fmt::format("repeats a pairing or a bye in round {}", pairing.round));
    const bool left_behind = pairing.round < record.round || record.state == TournamentRecord::State::over;
    if (left_behind && !tournament::is_decided(record.terms, pairing))
      found(fmt::format("has gone on from round {} with table {} undecided", pairing.round, pairing.table));
  }
}

}  // namespace

void audit_tournament(Database& database, const TournamentFile& file, const FaultFound& found) {
  const TournamentRecord& record = file.record;
  if (record.finished() == record.ending.empty()) found("has an ending that does not fit its state");
  if (database.integer("SELECT max(number) + 1 - count(number) FROM entrants WHERE tournament_id = ?",
                       record.id) > 0)
    found("has lost an entrant");
  for (const auto match : database.ids<std::int64_t>(R"(
           SELECT match_id FROM tournament_games LEFT JOIN matches ON id = match_id
           WHERE tournament_id = ? AND ended <> (ended_at IS NOT NULL))",
                                                     record.id)) {
    found(fmt::format("is wrong about whether match {} has ended", match));
  }
  audit_rounds(file, found);
  for (const Pairing& pairing : file.progress.pairings) {
    if (!adds_up(database, file, pairing)) {
      found(fmt::format("has a result in round {} at table {} that is not what its matches add up to",
                        pairing.round, pairing.table));
    }
  }
}

}  // namespace naval::store
