#include "turn_taking.hpp"

#include "naval/game/refusal.hpp"

namespace naval::game {

Reports TurnTaking::opening() const {
  Reports reports = own_fleets();
  reports.push_back({Turn{layout().first}});
  return reports;
}

void TurnTaking::strike(Shot& shot, Seat target, CellSet fired) const {
  for (const Ship ship : layout().fleets[target]) {
    if (!ship.contains(shot.cell)) continue;
    shot.targets = {target};
    shot.result = fired.includes(ship) ? ShotResult::sunk : ShotResult::hit;
    if (shot.result == ShotResult::sunk) shot.ship = ship;
  }
}

void TurnTaking::report(Shot shot, int points, CellSet fired, Reports& reports) {
  const bool hit = !shot.targets.empty();
  const Seat target = hit ? shot.targets.front() : shot.seat;
  Tally& shooter = edit_tally(shot.seat);
  ++shooter.shots;
  shooter.hits += hit ? 1 : 0;
  shooter.points += points;
  shot.points = shooter.points;
  reports.push_back({std::move(shot)});
  if (hit && fired.includes(cells_of(layout().fleets[target]))) put_out(target, OutReason::sunk, reports);
}

void TurnTaking::fire(Seat seat, std::span<const Cell> cells, Reports& reports) {
  shoot(seat, cells.front(), reports);
  end_turn(reports);
}

void TurnTaking::run_out_of_time(Reports& reports) {
  if (pass(turn_, reports)) put_out(turn_, OutReason::timeout, reports, scuttle(turn_));
  end_turn(reports);
}

void TurnTaking::resign(const std::vector<Seat>& seats, Reports& reports) {
  if (seats.size() != 1) throw Refusal(Fault::no_such_action);
  const Seat seat = seats.front();
  put_out(seat, OutReason::resigned, reports, scuttle(seat));
  if (seat == turn_ || seats_in() == 1) end_turn(reports);
}

State::Merit TurnTaking::merit(Seat seat) const {
  const Tally& result = tally(seat);
  if (!result.out) return {2, 0, 0};
  return result.quit() ? Merit{0, result.left_at, 0} : Merit{1, result.points, result.left_at};
}

void TurnTaking::end_turn(Reports& reports) {
  if (seats_in() == 1) return finish(reports);
  do {
    turn_ = (turn_ + 1) % seats();
  } while (!is_in(turn_));
  reports.push_back({Turn{turn_}});
}

}  // namespace naval::game
