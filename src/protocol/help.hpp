#pragma once

#include "lines.hpp"
#include "naval/game/rules.hpp"

namespace naval::protocol {

void write_overview(Lines& lines);

// Of a command or a mode. False if it is neither.
bool write_help(Lines& lines, std::string_view subject);

// In two or three lines.
Phrase rule_summary(const game::Rules& mode);

}  // namespace naval::protocol
