// Checks of a database, which may be in use meanwhile.
#pragma once

#include <functional>
#include <string>

#include "naval/store/database.hpp"

namespace naval::store {

// Told one line for each thing that is wrong.
using FaultFound = std::function<void(const std::string&)>;

// SQLite's own checks, of the file and of its foreign keys.
void audit_file(Database& database, const FaultFound& found);

// Replays each match, and compares its hash, its result, its score and its deadline with what is stored.
// `checked` is told how many are done, between transactions.
void audit_matches(Database& database, const FaultFound& found,
                   const std::function<void(std::int64_t)>& checked);

// Reads each stored room.
void audit_rooms(Database& database, const FaultFound& found);

// Compares the standings with the results of the matches that went into them.
void audit_standings(Database& database, const FaultFound& found);

// Counts each pairing again from its matches, and checks the rounds against their format.
void audit_tournaments(Database& database, const FaultFound& found);

}  // namespace naval::store
