#pragma once

#include "naval/game/rules.hpp"
#include "prose.hpp"

namespace naval::protocol {

void tell_overview(Prose& prose);
// Of a command, a mode, or both.
void tell_help(Prose& prose, std::string_view subject);
void tell_rules(Prose& prose, const game::Rules& rules);

}  // namespace naval::protocol
