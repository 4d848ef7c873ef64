// What a player is told of a measure against them, and whom they can write to.
#pragma once

#include "lines.hpp"
#include "naval/hall/events.hpp"

namespace naval::protocol {

// It is a notice, which every client shows.
Record measure_record(const hall::Measured& measured, Language language);
// From the act's kind, end and reason.
std::string measure_text(const store::Act& act, Language language);
// To the refusals that only somebody at the club can help with.
void add_contact(Reply& refused, const std::string& contact, Language language);

// As in 2026-12-25 04:41 UTC.
std::string minute_for_people(Timestamp time);

}  // namespace naval::protocol
