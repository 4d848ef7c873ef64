// The hall's events and values as records.
#pragma once

#include "naval/base/language.hpp"
#include "naval/hall/party.hpp"
#include "record.hpp"

namespace naval::protocol {

Record to_record(const hall::Event& event, const hall::Delivery& delivery, Language language = Language::en);

// What a client needs to draw and play a match of so many seats.
std::vector<Field> rules_fields(const game::Rules& rules, int seats);
// The same for a list, where the name of the mode does not say it.
std::vector<Field> custom_fields(const game::CustomRules& rules);
// The reply that gives a player a seat.
Reply seated(const hall::Whereabouts& where, Reply::Teller tell = {});
std::vector<Record> high_score_rows(const std::vector<store::HighScore>& table, PlayerId reader = {});

Value tournament_or_ladder(TournamentId tournament);
std::string_view to_text(hall::Stage stage);
std::string_view to_text(hall::Presence presence);
std::string_view to_text(hall::Dismissal why);

}  // namespace naval::protocol
