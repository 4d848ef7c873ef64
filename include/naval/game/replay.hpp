#pragma once

#include <memory>
#include <span>

#include "naval/game/rules.hpp"
#include "naval/game/state.hpp"

namespace naval::game {

struct Replay {
  std::unique_ptr<State> state;
  Reports reports;  // from the opening on, for all eyes: filter them with `visible_to`
};

// Recovery, `replay`, views and analysis all come from here. Throws Refusal if an action is not allowed.
Replay replay(const Rules& rules, const Layout& layout, std::span<const Action> actions);

}  // namespace naval::game
