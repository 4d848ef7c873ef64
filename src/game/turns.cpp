// Turns go round in seat order, every shot is public, a sinking shows the ship, and the last one afloat wins.
// With a board each, points are cells hit. On one sea, they come from sinkings and bombs.
#include <algorithm>
#include <array>

#include "naval/game/refusal.hpp"
#include "paces.hpp"

namespace naval::game {
namespace {

class Turns final : public State {
 public:
  explicit Turns(Setup setup) : State(std::move(setup)), turn_(layout().first), due_(shots_for(turn_)) {}

  Reports opening() const override {
    Reports reports = own_fleets();
    reports.push_back({Turn{turn_, due_}});
    return reports;
  }
  bool awaits(Seat seat) const override { return turn() == seat; }
  std::optional<Seat> turn() const override { return over() ? std::nullopt : std::optional(turn_); }
  int shots_due() const override { return due_; }

 private:
  static constexpr int points_for_sinking = 20;
  static constexpr int points_for_a_bomb = -5;

  std::unique_ptr<State> clone() const override { return std::make_unique<Turns>(*this); }

  void fire(Seat seat, std::span<const Cell> cells, Reports& reports) override {
    check_order(seat, cells);
    Tally& shooter = edit_tally(seat);
    bool hit = false;
    for (const Cell cell : cells) {
      Shot shot = land(seat, cell);
      hit = !shot.targets.empty();
      const Seat target = hit ? shot.targets.front() : seat;
      ++shooter.shots;
      shooter.hits += hit ? 1 : 0;
      shot.points = shooter.points += worth(shot);
      reports.push_back({std::move(shot)});
      if (hit && fired_by(seat).includes(cells_of(layout().fleets[target]))) {
        put_out(target, OutReason::sunk, reports);
        break;
      }
    }
    give_turn(hit && rules().again ? seat : seat + 1, reports);
  }

  void run_out_of_time(Reports& reports) override {
    if (pass(turn_, reports)) put_out(turn_, OutReason::timeout, reports, scuttle(turn_));
    give_turn(turn_ + 1, reports);
  }

  void resign(const std::vector<Seat>& seats, Reports& reports) override {
    if (seats.size() != 1) throw Refusal(Fault::no_such_action);
    const Seat seat = seats.front();
    put_out(seat, OutReason::resigned, reports, scuttle(seat));
    if (seat == turn_ || seats_in() == 1) give_turn(turn_ + 1, reports);
  }

  Merit merit(Seat seat) const override {
    const Tally& result = tally(seat);
    if (!result.out) return {2, 0, 0};
    return result.quit() ? Merit{0, result.left_at, 0} : Merit{1, result.points, result.left_at};
  }

  // On one sea, a cell that anyone has fired at is spent for all.
  CellSet& fired_by(Seat seat) { return fired_.at(rules().board_each ? seat : 0); }

  int shots_for(Seat seat) {
    if (rules().shots == 1) return 1;
    const int most = std::min(rules().shots, rules().grid.size() - fired_by(seat).size());
    if (!rules().shot_per_ship) return most;
    const auto afloat = [&](const Ship& ship) { return !fired_by(1 - seat).includes(ship); };
    return std::min(most, static_cast<int>(std::ranges::count_if(layout().fleets[seat], afloat)));
  }

  // All of it before any shot lands, so that a refusal tells nothing of the answers.
  void check_order(Seat seat, std::span<const Cell> cells) {
    for (const Cell cell : cells) {
      if (fired_by(seat).contains(cell)) throw Refusal(BadCell{BadCell::repeated, cell});
      if (std::ranges::count(cells, cell) > 1) throw Refusal(BadCell{BadCell::named_twice, cell});
      if (!rules().board_each && cells_of(layout().fleets[seat]).contains(cell))
        throw Refusal(BadCell{BadCell::own_ship, cell});
    }
  }

  Shot land(Seat seat, Cell cell) {
    CellSet& fired = fired_by(seat);
    fired.add(cell);
    for (Seat target = 0; target < seats(); ++target) {
      for (const Ship& ship : layout().fleets[target]) {
        if (target == seat || !ship.contains(cell)) continue;
        const bool sunk = fired.includes(ship);
        return {seat, cell, sunk ? ShotResult::sunk : ShotResult::hit, 0, {target}, sunk ? ship : Ship()};
      }
    }
    return {seat, cell, layout().bombs.contains(cell) ? ShotResult::bomb : ShotResult::water};
  }

  int worth(const Shot& shot) const {
    if (rules().board_each) return shot.targets.empty() ? 0 : 1;
    if (shot.result == ShotResult::bomb) return points_for_a_bomb;
    return shot.result == ShotResult::sunk ? points_for_sinking : 0;
  }

  // Takes the ships of somebody who quits out of a shared sea, and returns them to be shown.
  Fleet scuttle(Seat seat) {
    if (rules().board_each) return {};
    Fleet wrecks = layout().fleets[seat];
    std::erase_if(wrecks, [&](Ship ship) { return fired_by(seat).includes(ship); });
    fired_by(seat) |= cells_of(wrecks);
    return wrecks;
  }

  // To that seat, or the next one that is still in.
  void give_turn(Seat seat, Reports& reports) {
    if (seats_in() == 1) return finish(reports);
    while (!is_in(seat % seats())) ++seat;
    if (!rules().one_sided) turn_ = seat % seats();
    due_ = shots_for(turn_);
    reports.push_back({Turn{turn_, due_}});
  }

  std::array<CellSet, 2> fired_{};
  Seat turn_;
  int due_;
};

}  // namespace

std::unique_ptr<State> begin_in_turns(Setup setup) {
  return std::make_unique<Turns>(std::move(setup));
}

}  // namespace naval::game
