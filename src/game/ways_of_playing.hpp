#pragma once

#include "naval/game/state.hpp"

namespace naval::game {

std::unique_ptr<State> begin_alone(Setup setup);          // solo.cpp
std::unique_ptr<State> begin_in_rounds(Setup setup);      // melee.cpp
std::unique_ptr<State> begin_on_two_boards(Setup setup);  // duel.cpp
std::unique_ptr<State> begin_on_one_sea(Setup setup);     // minefield.cpp

}  // namespace naval::game
