// A tournament as records, and those as prose.
#pragma once

#include "naval/hall/tournaments.hpp"
#include "prose.hpp"

namespace naval::protocol {

// With as few decimals as it needs, up to three.
Decimal score_of(double score);

// For somebody who may see it, so with its code.
std::vector<Field> tournament_fields(const store::TournamentRecord& record, Timestamp now);
// With the pairings of that round, or with 0 of as many of the latest rounds as fit.
Reply tournament_report(const hall::Tournaments::Report& report, int round, const hall::Services& services,
                        PlayerId reader);

// From its fields.
Msgid tournament_state_phrase(std::string_view state);
void tell_tournament_state(Prose& prose, const Record& end);
void draw_tournaments(Prose& prose, const Reply& reply);

}  // namespace naval::protocol
