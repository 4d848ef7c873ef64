// An account takes over the ended matches of a guest. No standing changes.
#pragma once

#include <vector>

#include "naval/base/ids.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

// Not those in which the account had a seat of its own.
std::vector<MatchId> adoptable_matches(Database& database, PlayerId guest, PlayerId account);
// Moves the guest's seat, chat and score, which keeps its signature.
void adopt_match(Database& database, MatchId match, PlayerId guest, PlayerId account);

}  // namespace naval::store
