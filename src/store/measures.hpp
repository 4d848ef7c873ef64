// The orders about one player, or about what is theirs. `carry_out` checks who gives them, and logs them.
#pragma once

#include "naval/store/orders.hpp"

namespace naval::store {

// Any order that names a player.
Outcome change_player(Database& database, const Order& order, Timestamp now);
Outcome remove_score(Database& database, MatchId match, Timestamp now);
Outcome cancel_tournament(Database& database, const Order& order, Timestamp now);
Outcome dismiss_report(Database& database, const Order& order);

}  // namespace naval::store
