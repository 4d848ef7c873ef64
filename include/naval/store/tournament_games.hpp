// The matches of tournaments, and the lines that were refused in them.
#pragma once

#include "naval/store/results.hpp"
#include "naval/store/tournaments.hpp"

namespace naval::store {

// Before its room opens.
void add_game(Database& database, TournamentId id, const OpenGame& game);
// For one whose room is gone. If it has started after all, it stays.
void drop_unstarted_game(Database& database, MatchId match);
// So that it is aborted, and played again as if it had never been.
void void_game(Database& database, MatchId match);
// Part of storing any match's result: if it is a tournament's, adds it to its pairing.
void score_game(Database& database, const Result& result);
bool game_has_ended(Database& database, MatchId match);
// Fills in the tournament and the organiser, if the match or room has them.
void load_tournament_terms(Database& database, MatchId match, Terms& terms);

// One that has started.
struct GameRecord {
  MatchId match{};
  int round = 0;
  int table = 0;
  int game = 0;
  std::string state;  // its match's
  bool is_void = false;
  std::vector<std::string> players;  // by seat
  std::vector<int> places;           // none unless it was finished
};
// In order. A round or a table of 0 stands for all.
std::vector<GameRecord> games_of_tournament(Database& database, TournamentId id, int round, int table,
                                            Page page);

// Those that have started and are not void, in order.
std::vector<MatchId> matches_of_pairing(Database& database, TournamentId id,
                                        const tournament::Pairing& pairing);
// waiting, starting, playing, over or cancelled.
std::string_view state_of(const TournamentFile& file, const tournament::Pairing& pairing);

inline constexpr int refused_lines_kept = 20;  // of each seat

struct RefusedLine {
  std::string line;  // empty, like the cause, for one that may hold a password
  std::string error;
  std::string cause;
  Timestamp at;
};
// Counts so many, of which these are the first. Does nothing unless the player is at that open game.
void add_refused_lines(Database& database, MatchId match, PlayerId player, int count,
                       const std::vector<RefusedLine>& first);

struct SeatRefusal {
  PlayerId player{};
  std::string name;
  std::optional<int> seat;  // from the start on
  RefusedLine refused;
};
// By seat, and in order. Until the match has ended, show each only to its player.
std::vector<SeatRefusal> refused_lines_of(Database& database, MatchId match);

}  // namespace naval::store
