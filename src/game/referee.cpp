#include "naval/game/referee.hpp"

#include <algorithm>

#include "naval/game/refusal.hpp"
#include "naval/game/replay.hpp"
#include "naval/game/ships.hpp"

namespace naval::game {
namespace {

using Events = std::span<const Event>;

const Out* out_by(OutReason reason, const Event& event) {
  const auto* out = std::get_if<Out>(&event);
  return out != nullptr && out->reason == reason ? out : nullptr;
}

// Those who resigned together are told one after another, by seat, just like those who resigned in turn.
// Only the places differ: whoever left in a later action is placed better.
Action resignation_at(Events told, const Over& over) {
  std::vector<Seat> seats;
  for (const Event& event : told) {
    const auto* out = out_by(OutReason::resigned, event);
    if (out == nullptr || (!seats.empty() && out->seat <= seats.back())) break;
    seats.push_back(out->seat);
  }
  const std::span run(seats);
  const auto place = [&](Seat seat) { return over.places[seat]; };
  for (std::size_t count = 1; count < run.size() && !over.aborted(); ++count) {
    const int best_before = place(std::ranges::min(run.first(count), {}, place));
    const int worst_after = place(std::ranges::max(run.subspan(count), {}, place));
    if (worst_after < best_before) return Action::resign(run.first(count));
  }
  return Action::resign(run);
}

// A round tells who passed before it tells the shots, though the shots were named first.
std::vector<Action> round_at(Events told) {
  std::vector<Action> actions;
  for (const Event& event : told) {
    if (const auto* shot = std::get_if<Shot>(&event)) {
      actions.push_back(Action::fire(shot->seat, shot->cell));
    } else if (!std::holds_alternative<Passed>(event) && out_by(OutReason::timeout, event) == nullptr) {
      break;
    }
  }
  if (std::holds_alternative<Passed>(told[0])) actions.push_back(Action::timeout());
  return actions;
}

// Nobody is told the cells that follow the last sinking, so any untried ones stand in for them.
Action order_at(Events told, Seat seat, int due, CellSet untried) {
  std::vector<Cell> cells;
  for (; std::ssize(cells) < due; told = told.subspan(1)) {
    const auto* shot = std::get_if<Shot>(&told.front());
    if (shot == nullptr) break;
    cells.push_back(shot->cell);
    untried -= {shot->cell};
  }
  for (const Cell cell : out_by(OutReason::sunk, told.front()) != nullptr ? untried : CellSet()) {
    if (std::ssize(cells) < due) cells.push_back(cell);
  }
  return Action::fire(seat, cells);
}

CellSet untried_by(Seat seat, Grid grid, Events before) {
  CellSet untried = grid.cells();
  for (const Event& event : before) {
    if (const auto* shot = std::get_if<Shot>(&event); shot != nullptr && shot->seat == seat)
      untried -= {shot->cell};
  }
  return untried;
}

// The actions that would make the rules report the first of these events. None if nothing would.
std::vector<Action> actions_at(Events told, Events before, const State& state, const Over& over) {
  const Rules& rules = state.rules();
  const bool in_rounds = rules.pace == Rules::Pace::rounds;
  const Event& first = told[0];
  if (std::holds_alternative<Over>(first)) return {Action::abort()};
  if (const auto* out = out_by(OutReason::resigned, first)) {
    return {in_rounds ? resignation_at(told, over) : Action::resign(out->seat)};
  }
  if (in_rounds) return round_at(told);
  if (const auto* shot = std::get_if<Shot>(&first)) {
    if (!state.turn()) return {Action::fire(shot->seat, shot->cell)};
    return {order_at(told, shot->seat, state.shots_due(), untried_by(shot->seat, rules.grid, before))};
  }
  if (std::holds_alternative<Passed>(first)) return {Action::timeout()};
  return {};
}

bool has_shapes(const Rules& rules, Fleet fleet, const Shapes& shapes) {
  for (const Shape shape : shapes) {
    const auto ship = std::ranges::find(fleet, std::optional(shape), shape_of);
    if (ship == fleet.end() || !rules.grid.cells().includes(*ship)) return false;
    fleet.erase(ship);
  }
  return fleet.empty();
}

std::optional<Foul> check_revealed(const Rules& rules, Events told) {
  const Layout& layout = std::get<Over>(told.back()).layout;
  if (auto foul = check_layout(rules, layout)) return foul;
  for (const Event& event : told) {
    const auto* dealt = std::get_if<Dealt>(&event);
    if (dealt != nullptr && dealt->ships != layout.fleets[dealt->seat]) return NotAsDealt{dealt->seat};
  }
  return std::nullopt;
}

bool is_answer(const Event& event) {
  return !std::holds_alternative<Dealt>(event);
}

// Who went first is told by the first turn, and not by `over`.
bool agree(const Event& told, const Event& due) {
  const auto* told_end = std::get_if<Over>(&told);
  const auto* due_end = std::get_if<Over>(&due);
  if (told_end == nullptr || due_end == nullptr) return told == due;
  return told_end->places == due_end->places && told_end->points == due_end->points;
}

// Follows one seat through the rounds, with the pieces that may still be there for all that it knows.
class Witness {
 public:
  Witness(const Layout& layout, Seat seat) : seat_(seat) {
    for (const Fleet& fleet : layout.fleets) pieces_.push_back(cells_of(fleet));
  }

  bool believes(const Round& round) {
    has_fired_ = false;
    return round.number == ++round_ && round.points[seat_] == points_;
  }
  bool believes(const Shot& shot) {
    Shot due{.seat = seat_, .cell = shot.cell};
    const bool certain = round_ == 1 || pieces_.size() == 2;
    for (Seat target = 0; target < std::ssize(pieces_); ++target) {
      if (target == seat_ || !pieces_[target].contains(shot.cell)) continue;
      if (certain || std::ranges::count(shot.targets, target) > 0) due.targets.push_back(target);
      pieces_[target] -= {shot.cell};
    }
    due.result = due.targets.empty() ? ShotResult::water : ShotResult::hit;
    due.points = points_ += static_cast<int>(due.targets.size());
    return !std::exchange(has_fired_, true) && shot == due;
  }
  bool believes(const Damage& damage) {
    CellSet& own = pieces_[seat_];
    return damage.seat == seat_ && std::exchange(own, own - CellSet{damage.cell}).contains(damage.cell);
  }
  bool believes(const Out& out) {
    const bool afloat = !std::exchange(pieces_[out.seat], {}).empty();
    return out.seat != seat_ || (out.points == points_ && afloat == (out.reason != OutReason::sunk));
  }
  bool believes(const Over& over) const { return over.points[seat_] == points_; }
  static bool believes(const Dealt& /*dealt*/) { return true; }
  static bool believes(const Passed& /*passed*/) { return true; }
  static bool believes(const Turn& /*turn*/) { return false; }

 private:
  Seat seat_;
  std::vector<CellSet> pieces_;
  int round_ = 0;
  int points_ = 0;
  bool has_fired_ = false;
};

}  // namespace

std::optional<Foul> check_layout(const Rules& rules, const Layout& layout) {
  const int seats = static_cast<int>(layout.fleets.size());
  CellSet taken;
  for (Seat seat = 0; seat < seats; ++seat) {
    if (!has_shapes(rules, layout.fleets[seat], rules.fleet_for(seats))) return IllegalFleet{seat};
    if (!rules.fleets_share_cells()) taken = {};
    for (const Ship ship : layout.fleets[seat]) {
      if (berth(rules, ship).overlaps(taken)) return IllegalFleet{seat};
      taken |= ship;
    }
  }
  if (layout.bombs.size() != rules.bombs || !(rules.grid.cells() - taken).includes(layout.bombs))
    return IllegalBombs{};
  return std::nullopt;
}

std::optional<Foul> check_record(const Rules& rules, Events record) {
  if (auto foul = check_revealed(rules, record)) return foul;
  std::vector<Event> told;
  std::ranges::copy_if(record, std::back_inserter(told), is_answer);
  const Over& over = std::get<Over>(record.back());
  Layout layout = over.layout;
  if (const auto* turn = std::get_if<Turn>(&told.front())) layout.first = turn->seat;

  auto [state, reports] = replay(rules, layout, {});
  for (Events left = told;;) {
    for (const Report& report : reports) {
      if (!is_answer(report.event)) continue;
      if (!agree(left.front(), report.event)) return FalseAnswer{left.front(), report.event};
      left = left.subspan(1);
      if (left.empty()) return std::nullopt;
    }
    reports.clear();
    try {
      for (const Action& action :
           actions_at(left, Events(told).first(told.size() - left.size()), *state, over)) {
        auto step = state->after(action);
        state = std::move(step.next);
        reports.insert(reports.end(), step.reports.begin(), step.reports.end());
      }
    } catch (const Refusal&) {
      return NotAllowed{left.front()};
    }
    if (reports.empty()) return NotAllowed{left.front()};
  }
}

std::optional<Foul> check_view_of_rounds(const Rules& rules, Events view, Viewer viewer) {
  if (auto foul = check_revealed(rules, view); foul || !viewer) return foul;
  Witness witness(std::get<Over>(view.back()).layout, *viewer);
  for (const Event& event : view) {
    if (!std::visit([&](const auto& told) { return witness.believes(told); }, event))
      return NotAllowed{event};
  }
  return std::nullopt;
}

}  // namespace naval::game
