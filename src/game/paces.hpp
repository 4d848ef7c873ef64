#pragma once

#include "naval/game/state.hpp"

namespace naval::game {

std::unique_ptr<State> begin_alone(Setup setup);
std::unique_ptr<State> begin_in_turns(Setup setup);
std::unique_ptr<State> begin_in_rounds(Setup setup);

}  // namespace naval::game
