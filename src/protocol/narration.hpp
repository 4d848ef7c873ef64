// Events as sentences for a person.
#pragma once

#include "naval/hall/link.hpp"
#include "prose.hpp"

namespace naval::protocol {

// Says what happened, draws the board if it changed, and says what comes next.
void narrate(Prose& prose, const hall::Delivery& delivery);

// For its name in the protocol.
Msgid presence_phrase(std::string_view presence);

}  // namespace naval::protocol
