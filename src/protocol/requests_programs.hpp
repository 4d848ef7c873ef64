// What other topics' requests have for programs.
#pragma once

#include "commands.hpp"

namespace naval::protocol {

// What follows `compete ladder`.
Reply compete_on_ladder(Request& request);

// The option `challenges` of `set`, and its field in the reply.
std::optional<hall::ModeSet> take_challenges(Request& request);
Value challenges_value(hall::ModeSet modes);

// With its margin, if the row has one.
std::string rating_text(const Record& row);

}  // namespace naval::protocol
