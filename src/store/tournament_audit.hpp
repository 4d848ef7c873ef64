#pragma once

#include "naval/store/audit.hpp"
#include "naval/store/tournaments.hpp"

namespace naval::store {

// In the transaction that loaded the file. Each fault is worded to follow "tournament 7".
void audit_tournament(Database& database, const TournamentFile& file, const FaultFound& found);

}  // namespace naval::store
