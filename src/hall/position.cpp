#include "naval/hall/position.hpp"

namespace naval::hall {

std::shared_ptr<const game::View> Position::view_of(game::Viewer viewer) {
  if (!views_.contains(viewer)) {
    views_.emplace(viewer,
                   std::make_shared<game::View>(rules_, state_->seats(), viewer,
                                                game::replay(rules_, state_->layout(), actions_).reports));
  }
  return views_.at(viewer);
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
  // Should one fail, none is left behind the times.
  auto views = std::exchange(views_, {});
  for (auto& [viewer, view] : views) {
    // A copy costs its whole history. Dropping the second owner orders us after the last reader's thread.
    if (const auto second_owner = view; view.use_count() > 2) view = std::make_shared<game::View>(*view);
    view->see(step.reports);
  }
  views_ = std::move(views);
}

}  // namespace naval::hall
