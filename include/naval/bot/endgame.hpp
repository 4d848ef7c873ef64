#pragma once

#include "naval/bot/knowledge.hpp"

namespace naval::bot {

// When one straight ship is left and it has few places, the shots that sink it with the fewest misses on
// average, found by trying every way to go on. Otherwise none.
game::CellSet best_last_shots(const Knowledge& known);

}  // namespace naval::bot
