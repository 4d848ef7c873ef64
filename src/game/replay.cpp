#include "naval/game/replay.hpp"

#include <iterator>

namespace naval::game {

Replay replay(const Rules& rules, const Layout& layout, std::span<const Action> actions) {
  Replay replayed{begin(rules, layout), {}};
  replayed.reports = replayed.state->opening();
  replayed.reports.reserve(replayed.reports.size() + 2 * actions.size());
  for (const Action& action : actions) {
    auto step = replayed.state->after(action);
    replayed.state = std::move(step.next);
    std::move(step.reports.begin(), step.reports.end(), std::back_inserter(replayed.reports));
  }
  return replayed;
}

}  // namespace naval::game
