// Computer players. They are handed a seat's view and nothing else, so they cannot cheat.
#pragma once

#include <optional>
#include <string_view>

#include "naval/base/random.hpp"
#include "naval/game/view.hpp"

namespace naval::bot {

enum class Level { easy, normal, hard };

std::string_view to_text(Level level);
// In any letter case.
std::optional<Level> parse_level(std::string_view name);

// An order that the rules allow the view's seat. The same view and random numbers give the same cells.
// It keeps no state between calls, and any thread may call it.
std::vector<game::Cell> choose_order(Level level, const game::View& view, Random& random);

// Its own fleet, in a mode that deals one on sitting down. Quick enough to call under a lock.
game::Fleet choose_fleet(Level level, const game::Rules& mode, Random& random);

}  // namespace naval::bot
