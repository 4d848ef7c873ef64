// Tournaments, their entrants and their pairings.
#pragma once

#include <map>

#include "naval/store/matches.hpp"
#include "naval/store/standings.hpp"
#include "naval/tournament/tournament.hpp"

namespace naval::store {

inline constexpr int longest_title = 80;  // in characters
inline constexpr int longest_label = 80;

struct TournamentRecord {
  enum class State { open, playing, paused, over, cancelled };

  bool finished() const { return state >= State::over; }

  TournamentId id{};
  std::string title;
  PlayerId organiser{};
  std::string organiser_name;
  tournament::Terms terms;
  std::string mode;
  game::CustomRules custom;
  State state = State::open;
  std::string code;  // empty for a public one
  Seconds clock{};
  Seconds wait{};
  int round = 0;       // the latest that has begun
  std::string ending;  // why it is over or cancelled
  Timestamp created_at;
  std::optional<Timestamp> starts_at;
  Timestamp changed_at;  // when it came into its state
  int entrants = 0;      // who have not withdrawn
};
std::string_view to_text(TournamentRecord::State state);

struct EntrantRecord {
  enum class State { in, left, removed };

  std::int64_t id = 0;
  PlayerId player{};  // none for a computer player
  std::string name;
  std::string bot_level;
  std::string label;
  State state = State::in;
  bool awaited = true;  // not from a forfeit until they compete again
  int refusals = 0;
  int timeouts = 0;
};

// A game that has not ended.
struct OpenGame {
  MatchId match{};
  int round = 0;
  int table = 0;
  int game = 0;
  bool started = false;
  bool is_void = false;
};

// All that is stored of a tournament, at one moment.
struct TournamentFile {
  TournamentRecord record;
  std::vector<EntrantRecord> entrants;  // in the order of `progress.entrants`
  tournament::Tournament progress;
  std::map<int, OpenGame> open_games;  // by table
};

TournamentId add_tournament(Database& database, const TournamentRecord& record, Timestamp now);
std::optional<TournamentRecord> find_tournament(Database& database, TournamentId id);
// Standings and the next round need all rounds.
enum class Rounds { all, latest };
std::optional<TournamentFile> load_tournament(Database& database, TournamentId id,
                                              Rounds rounds = Rounds::all);
std::vector<tournament::Pairing> load_rounds(Database& database, const TournamentFile& file, int first,
                                             int last);
// Only the latest round's tables at which those games were, and their entrants: enough to go on there, but
// not for standings. None if no game is open at any table, since the round may then be over.
std::optional<TournamentFile> load_tables_of(Database& database, TournamentId id,
                                             const std::vector<MatchId>& games);

// The public ones and the reader's own, or with no reader all: unfinished ones first, then newest first.
std::vector<TournamentRecord> list_tournaments(Database& database, std::optional<PlayerId> reader, Page page);
// Also those that have ended and still have an open game.
std::vector<TournamentId> unfinished_tournaments(Database& database);
std::vector<TournamentId> unfinished_tournaments_of(Database& database, PlayerId entrant);
std::int64_t count_unfinished_tournaments(Database& database, PlayerId organiser);

// Fixes the entrants' numbers and ratings, and the number of rounds.
void start_tournament(Database& database, const TournamentRecord& record, Timestamp now);
// With an ending, its open games become void.
void set_tournament_state(Database& database, TournamentId id, TournamentRecord::State state, Timestamp now,
                          std::string_view ending = {});

// Withdrawn or not.
std::optional<EntrantRecord> find_entrant(Database& database, TournamentId id, PlayerId player);
std::optional<EntrantRecord> find_entrant(Database& database, TournamentId id, std::string_view name);

struct Entry {
  PlayerId player{};  // none for a computer player
  std::string bot_level;
  std::string label;         // empty leaves it as it is
  bool from_roster = false;  // only another roster can change such a label
};
enum class Admission { entered, closed, full, removed };
// Enters them, or enters them again. Unless that is the answer, nothing has changed.
Admission enter_tournament(Database& database, TournamentId id, const Entry& entry);
// Of the computer player that was entered last.
std::string newest_bot_name(Database& database, TournamentId id);
void withdraw_entrant(Database& database, std::int64_t entrant, EntrantRecord::State how);
void set_awaited(Database& database, std::int64_t entrant, bool awaited);

void add_round(Database& database, TournamentId id, const std::vector<tournament::Pairing>& pairings);
void save_pairing(Database& database, TournamentId id, const tournament::Pairing& pairing);
tournament::Pairing load_pairing(Database& database, TournamentId id, int round, int table);

}  // namespace naval::store
