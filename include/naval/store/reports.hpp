// An operator's lists. They are read a little at a time, and no statement is open while the sheet takes a
// row, so a slow reader never makes the WAL grow. Times come as text, in UTC.
#pragma once

#include <limits>

#include "naval/store/sheet.hpp"
#include "naval/store/standings.hpp"

namespace naval::store {

// What is left empty lets everything through.
struct Filter {
  const game::Rules* mode = nullptr;
  PlayerId player{};
  Timestamp since = Timestamp::min();
  Timestamp before = Timestamp::max();
  std::string state;                        // of a match, or the kind of a player
  std::string pattern;                      // a part of a name, or all of it with * and ?
  game::Among among = game::Among::people;  // whose standings and high scores
  std::int64_t limit = std::numeric_limits<std::int64_t>::max();
};

enum class Sequence { oldest_first, newest_first };

// A row for each seat of each finished match, in the order in which they ended.
void report_scores(Database& database, const Filter& filter, Sheet& sheet);
// The best `ranks` finished solos, less those that the filter keeps out.
void report_high_scores(Database& database, const Filter& filter, std::int64_t ranks, Sheet& sheet);
// Mode by mode, best first. Without a measure, by each mode's usual one, or in a period by wins.
void report_standings(Database& database, const Filter& filter, std::optional<Measure> by, Sheet& sheet);
void report_matches(Database& database, const Filter& filter, Sequence sequence, Sheet& sheet);
void report_players(Database& database, const Filter& filter, Sheet& sheet);
void report_match(Database& database, MatchId match, Sheet& sheet);
void report_bans(Database& database, Sheet& sheet);

struct MatchCounts {
  std::int64_t rooms = 0;       // the stored ones
  std::int64_t slow_rooms = 0;  // among them
  std::int64_t playing = 0;
  std::int64_t finished = 0;
  std::int64_t aborted = 0;
};
// In the order of game::modes().
std::vector<MatchCounts> count_matches(Database& database);
std::int64_t count_accounts(Database& database);
int schema_version(Database& database);
// False for an older schema.
bool stores_rooms(Database& database);
bool is_stored_room(Database& database, MatchId match);
// Of a slow match under way.
std::optional<Timestamp> deadline_of(Database& database, MatchId match);
// In the order of the actions.
std::vector<Timestamp> action_times(Database& database, MatchId match);

}  // namespace naval::store
