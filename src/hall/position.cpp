#include "naval/hall/position.hpp"

namespace naval::hall {

std::shared_ptr<const game::View> Position::view_of(game::Viewer viewer) {
  auto& view = views_[viewer];
  if (!view) {
    view = std::make_shared<const game::View>(rules_, state_->seats(), viewer,
                                              game::replay(rules_, state_->layout(), actions_).reports);
  }
  return view;
}

game::State::Step Position::after(const game::Action& action) {
  // Room is made now, so that an action that has been stored can always be taken.
  constexpr std::size_t actions_at_a_time = 32;
  if (actions_.size() == actions_.capacity()) actions_.reserve(actions_.size() + actions_at_a_time);
  return state_->after(action);
}

void Position::take(const game::Action& action, game::State::Step& step) {
  state_.swap(step.next);
  actions_.push_back(action);
  for (const auto& [viewer, before] : std::exchange(views_, {})) {
    if (!before) continue;
    auto view = std::make_shared<game::View>(*before);
    view->see(step.reports);
    views_.emplace(viewer, std::move(view));
  }
}

}  // namespace naval::hall
