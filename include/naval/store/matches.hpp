// Matches and their actions.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "naval/base/ids.hpp"
#include "naval/game/action.hpp"
#include "naval/game/rules.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

// A match with a longer clock is slow, and one with a clock of 0 has none. Indexes and views know this too.
inline constexpr Seconds longest_live_clock{3600};

inline bool is_slow(Seconds clock) {
  return clock > longest_live_clock;
}

// What a match is opened with.
struct Terms {
  game::Rules rules;
  Seconds clock{};
  Millis bot_pause{};
  std::string code;  // empty for a public match
  TournamentId tournament{};
  PlayerId organiser{};  // of that tournament
  bool ladder = false;
};

struct RatingChange {
  int rating = 0;
  int change = 0;
};

struct SeatRecord {
  PlayerId player{};  // none for a computer player
  std::string name;
  std::string bot_level;
  bool classic = false;
  std::optional<RatingChange> rating;  // after a rated match
  std::string nick;
};

struct MatchRecord {
  MatchId id{};
  Terms terms;
  bool rated = false;
  game::Layout layout;
  std::string salt;
  std::vector<SeatRecord> seats;
  std::vector<game::Action> actions;
  std::optional<Timestamp> deadline;  // of a slow match under way
  bool counted = true;                // if not, it gives no standing, rating or high score
};

// From the columns `mode` and `rules`. How people come to a match, and the usual clock, are today's.
std::optional<game::Rules> stored_rules(std::string_view mode, std::string_view values);

// Stores the start: all but the actions.
void add_match(Database& database, const MatchRecord& match, Timestamp now);
// How many rated matches just these players have started since then.
std::int64_t count_rated_among(Database& database, const std::vector<SeatRecord>& seats, Timestamp since);
// `number` counts from 1. If it throws, readers see no change.
void add_action(Database& database, MatchId match, int number, const game::Action& action, Timestamp now);
// Moves its recent actions to where they stay. Readers see no change.
void file_actions(Database& database, MatchId match);

// Throws std::runtime_error for rows that are not a match.
std::optional<MatchRecord> load_match(Database& database, MatchId id);

std::vector<SeatRecord> load_seats(Database& database, MatchId match);

std::vector<MatchId> live_matches(Database& database);
// Those that `naval` made with a clock of ten minutes, before a match could have none.
void unclock_games_against_computer(Database& database);
std::vector<MatchId> unclocked_matches_of(Database& database, PlayerId player);
std::optional<MatchId> unfinished_solo(Database& database, PlayerId player);
// Not a slow one, which may have ended while they were playing another.
std::optional<MatchId> last_ended_match(Database& database, PlayerId player);

struct AbandonedSolo {
  MatchId match;
  PlayerId player;
  std::string name;
};
// The unfinished ones whose players have not been seen since then.
std::vector<AbandonedSolo> abandoned_solos(Database& database, Timestamp since);

// No higher number has been given to any match.
MatchId highest_match_number(Database& database);
void set_highest_match_number(Database& database, MatchId highest);

}  // namespace naval::store
