#pragma once

#include "lines.hpp"
#include "naval/game/mode.hpp"

namespace naval::protocol {

void write_overview(Lines& lines);

// Of a command or a mode. False if it is neither.
bool write_help(Lines& lines, std::string_view subject);

// In two or three lines.
Phrase rule_summary(const game::Mode& mode);

}  // namespace naval::protocol
