// Events as sentences for a person.
#pragma once

#include "lines.hpp"
#include "naval/hall/link.hpp"

namespace naval::protocol {

// Says what happened, draws the board if it changed, and says what comes next.
void narrate(Lines& lines, const hall::Delivery& delivery);

Phrase presence_phrase(hall::Presence presence);

}  // namespace naval::protocol
