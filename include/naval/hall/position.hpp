#pragma once

#include <map>

#include "naval/game/replay.hpp"
#include "naval/game/view.hpp"

namespace naval::hall {

// How a match stands: its state, the actions that led there, and what each viewer knows of it.
class Position {
 public:
  // Throws game::Refusal if the actions break the rules. The rules must outlive it.
  Position(const game::Rules& rules, const game::Layout& layout, std::vector<game::Action> actions)
      : rules_(rules), state_(game::replay(rules, layout, actions).state), actions_(std::move(actions)) {}

  const game::State& state() const { return *state_; }
  const std::vector<game::Action>& actions() const { return actions_; }
  // A view never changes while it is held, so other threads may keep it.
  std::shared_ptr<const game::View> view_of(game::Viewer viewer);

  // Throws game::Refusal.
  game::State::Step after(const game::Action& action);
  // The step is left with the old state.
  void take(const game::Action& action, game::State::Step& step);

 private:
  const game::Rules& rules_;
  std::unique_ptr<game::State> state_;
  std::vector<game::Action> actions_;
  // Only for those who need one: computer players, and people who are drawn a board.
  std::map<game::Viewer, std::shared_ptr<game::View>> views_;
};

}  // namespace naval::hall
