#pragma once

#include "naval/arena/arena.hpp"

namespace naval::arena {

// The tables of one game's number, which counts from 0, with their seats and fleets.
std::vector<TablePtr> draw_round(const Plan& plan, std::int64_t round);

}  // namespace naval::arena
