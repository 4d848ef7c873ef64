// Events as the lines that programs read.
#pragma once

#include "lines.hpp"
#include "naval/hall/link.hpp"

namespace naval::protocol {

// `mark` is "* " for events, and "= " for the rows of a replay.
void write_events(Lines& lines, std::string_view mark, const hall::Delivery& delivery);

std::string_view to_text(hall::Stage stage);
std::string_view to_text(hall::Presence presence);
std::string_view to_text(hall::Dismissal why);

}  // namespace naval::protocol
