// Programs' accounts, and what the ladder keeps of them.
#pragma once

#include <map>

#include "naval/store/standings.hpp"

namespace naval::store {

// For good. Its standings and scores move to the programs' tables.
void mark_program(Database& database, PlayerId account);
bool is_program(Database& database, PlayerId player);
std::map<PlayerId, std::string> program_names(Database& database);

// All of them, best first. By rating, the computer players are among them where the mode has a ladder.
std::vector<Standing> program_table(Database& database, const game::Rules& mode, Measure by);

// In the transaction that starts it. Deletes a few of the ladder's matches beyond the newest `kept`, unless
// that is 0.
void add_ladder_match(Database& database, MatchId match, int kept);

// With those that the ladder has deleted.
int rated_matches(Database& database, PlayerId player, const game::Rules& mode);

struct PastRating {
  int played = 0;
  game::Rating rating;
  Timestamp at;
};
// Notes the rating that its standing has now, and thins out the older ones.
void note_rating(Database& database, PlayerId program, const game::Rules& mode, Timestamp now);
// Oldest first.
std::vector<PastRating> rating_history(Database& database, PlayerId program, const game::Rules& mode);

}  // namespace naval::store
