// Taking a person out of the database: first out of its rows, and then out of its bytes.
#pragma once

#include "naval/store/players.hpp"

namespace naval::store {

// Also one who is deleted already, or who gave that name up while it is held. Throws Objection.
PlayerRecord require_erasable(Database& database, std::string_view name);

// Deletes the account with all its words, and takes its names out of everybody else's. Returns the name that
// its matches keep. A wipe is then due.
std::string erase_player(Database& database, const PlayerRecord& player, Timestamp now);

bool is_wipe_due(Database& database);
// Outside a transaction. Writes the file afresh, so that nothing deleted stays in it, and empties the WAL.
// Throws one line if it cannot, and the wipe stays due.
void wipe(Database& database);

}  // namespace naval::store
