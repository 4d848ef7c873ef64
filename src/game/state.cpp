#include "naval/game/state.hpp"

#include <algorithm>

#include "naval/game/refusal.hpp"
#include "paces.hpp"

namespace naval::game {

std::unique_ptr<State> begin(const Rules& rules, Layout layout) {
  Setup setup{rules, std::move(layout)};
  if (rules.pace == Rules::Pace::free) return begin_alone(std::move(setup));
  if (rules.pace == Rules::Pace::rounds) return begin_in_rounds(std::move(setup));
  return begin_in_turns(std::move(setup));
}

void State::check(const Action& action) const {
  if (over_) throw Refusal(Fault::over);
  if (action.kind() == Action::Kind::resign) {
    const auto leaving = action.seats();
    if (leaving.empty()) throw Refusal(Fault::no_such_action);
    if (!std::ranges::all_of(leaving, [&](Seat seat) { return is_in(seat); })) throw Refusal(Fault::out);
  }
  if (action.kind() != Action::Kind::fire) return;
  if (!is_in(action.seat())) throw Refusal(Fault::out);
  const int named = action.cells_named();
  if (named == 0) throw Refusal(Fault::no_such_action);
  if (named > rules().shots && rules().old_refusals)
    throw Refusal(named > solo.shots ? Fault::too_many_cells : Fault::one_cell_only);
  const auto whose = turn();
  if (whose && *whose != action.seat()) throw Refusal(NotYourTurn{*whose});
  if (const int due = shots_due(); named > due || (named < due && whose))
    throw Refusal(WrongCount{due, named > due});
  for (const Cell cell : action.cells()) {
    if (!rules().grid.contains(cell)) throw Refusal(BadCell{BadCell::off_the_board, cell});
  }
}

State::Step State::after(const Action& action) const {
  check(action);
  Step step{clone(), {}};
  step.reports.reserve(std::max(2, 1 + action.cells_named()));
  State& next = *step.next;
  ++next.actions_;
  switch (action.kind()) {
    case Action::Kind::fire:
      next.edit_tally(action.seat()).timeouts_in_a_row = 0;
      next.fire(action.seat(), action.cells(), step.reports);
      break;
    case Action::Kind::timeout:
      next.run_out_of_time(step.reports);
      break;
    case Action::Kind::resign:
      next.resign(action.seats(), step.reports);
      break;
    case Action::Kind::abort:
      next.abort(step.reports);
      break;
  }
  return step;
}

int State::seats_in() const {
  int count = 0;
  for (Seat seat = 0; seat < seats(); ++seat) count += is_in(seat) ? 1 : 0;
  return count;
}

std::vector<int> State::points() const {
  std::vector<int> points(seats());
  for (Seat seat = 0; seat < seats(); ++seat) points[seat] = tally(seat).points;
  return points;
}

Reports State::own_fleets() const {
  Reports reports;
  for (Seat seat = 0; seat < seats(); ++seat) reports.push_back({Dealt{seat, layout().fleets[seat]}, seat});
  return reports;
}

bool State::pass(Seat seat, Reports& reports) {
  reports.push_back({Passed{seat}});
  ++edit_tally(seat).timeouts;
  return ++edit_tally(seat).timeouts_in_a_row >= timeouts_to_be_out;
}

void State::put_out(Seat seat, OutReason reason, Reports& reports, Fleet wrecks) {
  Tally& leaver = edit_tally(seat);
  leaver.out = reason;
  leaver.left_at = actions_;
  reports.push_back({Out{seat, reason, leaver.points, std::move(wrecks)}});
}

void State::finish(Reports& reports) {
  std::vector<int> places(seats(), 1);
  for (Seat seat = 0; seat < seats(); ++seat) {
    for (Seat other = 0; other < seats(); ++other) places[seat] += merit(other) > merit(seat) ? 1 : 0;
  }
  over_ = true;
  reports.push_back({Over{std::move(places), points(), layout()}});
}

void State::abort(Reports& reports) {
  over_ = true;
  reports.push_back({Over{{}, points(), layout()}});
}

}  // namespace naval::game
