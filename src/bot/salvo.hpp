// How `hard` fires under house rules.
#pragma once

#include "naval/base/random.hpp"
#include "naval/bot/chart.hpp"

namespace naval::bot {

// That many untried cells, of which there must be enough.
std::vector<game::Cell> aim_salvo(const Chart& chart, int shots, Random& random);

}  // namespace naval::bot
