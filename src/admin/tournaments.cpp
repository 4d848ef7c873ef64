// Tournaments, with their tables and pairings.
#include <fmt/core.h>

#include <cmath>
#include <limits>

#include "arguments.hpp"
#include "folder.hpp"
#include "handlers.hpp"
#include "naval/base/text.hpp"
#include "naval/game/custom.hpp"
#include "naval/store/at_rest.hpp"
#include "naval/store/tournament_games.hpp"
#include "printer.hpp"

namespace naval::admin {
namespace {

constexpr store::Page every_row{.limit = std::numeric_limits<int>::max()};

store::TournamentFile require_tournament(store::Database& database, TournamentId id) {
  auto file = store::in_transaction(database, [&] { return store::load_tournament(database, id); });
  if (!file) throw std::runtime_error(fmt::format("there is no tournament {}", number(id)));
  return std::move(*file);
}

Record tournament_summary(const store::TournamentRecord& tournament) {
  Record summary;
  summary.put("tournament", number(tournament.id));
  summary.put("title", tournament.title);
  summary.put("format", std::string(name_of(tournament.terms.format)));
  summary.put("mode", tournament.mode);
  if (tournament.custom) summary.put("rules", game::options_text(*tournament.custom));
  summary.put("state", std::string(to_text(tournament.state)));
  summary.put("round", std::int64_t{tournament.round});
  summary.put("rounds", std::int64_t{tournament.state == store::TournamentRecord::State::open
                                         ? rounds_for(tournament.terms, tournament.entrants)
                                         : tournament.terms.rounds});
  summary.put("entrants", std::int64_t{tournament.entrants});
  summary.put("organiser", tournament.organiser_name);
  summary.put("private", !tournament.code.empty());
  summary.put("created_at", iso_time(tournament.created_at));
  return summary;
}

// Heats score in thirds and sevenths.
double to_three_places(double score) {
  return std::round(score * 1000) / 1000;
}

void print_table(Printer& printer, const store::TournamentFile& file) {
  printer.begin({"rank", "name", "label", "score", "wins", "played", "forfeits", "opponents", "refusals",
                 "timeouts", "withdrawn"});
  for (const tournament::Standing& row : tournament::standings(file.progress)) {
    const store::EntrantRecord& entrant = file.entrants[row.entrant];
    printer.add({std::int64_t{row.rank}, entrant.name, entrant.label, to_three_places(row.score),
                 std::int64_t{row.wins}, std::int64_t{row.played}, std::int64_t{row.forfeits},
                 to_three_places(row.opponents), std::int64_t{entrant.refusals},
                 std::int64_t{entrant.timeouts}, file.progress.entrants[row.entrant].withdrawn});
  }
}

void print_pairings(Printer& printer, store::Database& database, const store::TournamentFile& file,
                    int first_round) {
  printer.begin({"round", "table", "players", "wins", "state", "forfeited", "matches"});
  for (const tournament::Pairing& pairing : file.progress.pairings) {
    if (pairing.round < first_round) continue;
    std::vector<std::string> players;
    std::vector<std::string> wins;
    std::vector<std::string> forfeited;
    std::vector<std::string> matches;
    for (const tournament::Side& side : pairing.sides) {
      players.push_back(file.entrants[side.entrant].name);
      wins.push_back(std::to_string(side.wins));
      if (side.forfeited) forfeited.push_back(players.back());
    }
    for (const MatchId match : store::matches_of_pairing(database, file.record.id, pairing))
      matches.push_back(std::to_string(number(match)));
    printer.add({std::int64_t{pairing.round}, std::int64_t{pairing.table}, join(players, ", "),
                 join(wins, ", "), std::string(state_of(file, pairing)), join(forfeited, ", "),
                 join(matches, ", ")});
  }
}

struct TournamentPage {
  TournamentPage(const Request& request, Format format)
      : folder(find_folder(request)),
        database(read_database(folder)),
        file(require_tournament(database, tournament_from(request.subject))),
        printer(request, folder, {format}) {
    printer.mark_programs(database);
  }

  DataFolder folder;
  store::Database database;
  store::TournamentFile file;
  Printer printer;
};

}  // namespace

void list_tournaments(const Request& request) {
  const DataFolder folder = find_folder(request);
  store::Database database = read_database(folder);
  const auto tournaments = store::in_transaction(
      database, [&] { return store::list_tournaments(database, std::nullopt, every_row); });
  Printer printer(request, folder, {});
  printer.mark_programs(database);
  printer.begin(tournament_summary({}).columns);
  for (const store::TournamentRecord& tournament : tournaments)
    printer.add(tournament_summary(tournament).values);
  printer.finish();
}

void show_tournament(const Request& request) {
  TournamentPage page(request, Format::table);
  const store::TournamentRecord& tournament = page.file.record;
  if (page.printer.for_a_person()) {
    Record summary = tournament_summary(tournament);
    summary.put("starts_at", tournament.starts_at ? iso_time(*tournament.starts_at) : "");
    summary.put("games", std::int64_t{tournament.terms.games});
    summary.put("ending", tournament.ending);
    page.printer.record(summary);
  }
  print_table(page.printer, page.file);
  if (page.printer.for_a_person() && tournament.round > 0)
    print_pairings(page.printer, page.database, page.file, tournament.round);
  page.printer.finish();
}

void export_tournament(const Request& request) {
  TournamentPage page(request, Format::csv);
  print_table(page.printer, page.file);
  page.printer.finish();
}

void export_pairings(const Request& request) {
  TournamentPage page(request, Format::csv);
  print_pairings(page.printer, page.database, page.file, 1);
  page.printer.finish();
}

}  // namespace naval::admin
