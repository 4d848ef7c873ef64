// Whether what was told of an ended match could have come from its rules.
#pragma once

#include <optional>
#include <span>
#include <variant>

#include "naval/game/event.hpp"
#include "naval/game/rules.hpp"

namespace naval::game {

struct IllegalFleet {
  Seat seat = 0;
};
struct IllegalBombs {};
struct NotAsDealt {
  Seat seat = 0;
};
struct FalseAnswer {
  Event told;
  Event due;
};
struct NotAllowed {
  Event told;
};
using Foul = std::variant<IllegalFleet, IllegalBombs, NotAsDealt, FalseAnswer, NotAllowed>;

std::optional<Foul> check_layout(const Rules& rules, const Layout& layout);

// These two take events that end with their one `Over`, and name only seats and cells that exist.

// Checks the revealed layout, plays the whole record on it, and compares every event.
std::optional<Foul> check_record(const Rules& rules, std::span<const Event> record);
// In rounds a seat is not told the others' bombs, so their points and the places cannot be checked, nor
// whether a piece that it missed had been destroyed already.
std::optional<Foul> check_view_of_rounds(const Rules& rules, std::span<const Event> view, Viewer viewer);

}  // namespace naval::game
