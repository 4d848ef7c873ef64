// Modes and house rules, in requests and replies.
#pragma once

#include "commands.hpp"
#include "naval/game/custom.hpp"

namespace naval::protocol {

inline constexpr std::string_view example_of_rules = "size=8x12 fleet=4,T,2 touch=no shots=2";

// Like any options, these are taken before the mode's name.
game::RuleOptions take_rule_options(Arguments& typed);
// Only `custom` takes options. Checking them is work, which is counted, and must be done under no lock.
game::Rules rules_for(const Request& request, const game::Rules& mode, const game::RuleOptions& options);
// Whatever is left after `custom`, but for a number of seats, is most likely a rule that was mistyped.
void refuse_stray_rules(Arguments left, const game::Rules& mode);
// For a request that is about all who play one mode.
void refuse_custom(const Request& request, const game::Rules& mode);

Reply on_modes(Request& request);

}  // namespace naval::protocol
