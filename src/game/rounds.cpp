// The fleets of all are laid over one another. In each round everyone names a cell, and the bombs fall
// together on the pieces of all the others. A piece destroyed is a point. Players see only their own bombs
// and damage.
#include <array>
#include <limits>

#include "naval/game/refusal.hpp"
#include "paces.hpp"

namespace naval::game {
namespace {

class Rounds final : public State {
 public:
  explicit Rounds(Setup setup) : State(std::move(setup)) {
    for (Seat seat = 0; seat < seats(); ++seat) pieces_.at(seat) = cells_of(layout().fleets[seat]);
  }

  Reports opening() const override {
    Reports reports = own_fleets();
    reports.push_back({Round{1, std::vector<int>(seats())}});
    return reports;
  }
  bool awaits(Seat seat) const override { return !over() && is_in(seat) && !aims_.at(seat); }
  std::optional<int> round() const override { return over() ? std::nullopt : std::optional(round_); }
  std::optional<Cell> aim(Seat seat) const override { return over() ? std::nullopt : aims_.at(seat); }

 private:
  static constexpr int last_round = 100;

  std::unique_ptr<State> clone() const override { return std::make_unique<Rounds>(*this); }

  void fire(Seat seat, std::span<const Cell> cells, Reports& reports) override {
    if (aims_.at(seat)) throw Refusal(AlreadyAimed{*aims_.at(seat), round_});
    aims_.at(seat) = cells.front();
    if (awaited().empty()) drop_bombs(reports);
  }

  void run_out_of_time(Reports& reports) override {
    std::vector<Seat> too_late;
    for (const Seat seat : awaited()) {
      if (pass(seat, reports)) too_late.push_back(seat);
    }
    for (const Seat seat : too_late) withdraw(seat, OutReason::timeout, reports);
    if (seats_in() == 0) return abort(reports);
    drop_bombs(reports);
  }

  void resign(const std::vector<Seat>& leaving, Reports& reports) override {
    for (const Seat seat : leaving) withdraw(seat, OutReason::resigned, reports);
    if (seats_in() == 0) return abort(reports);
    if (seats_in() == 1) return finish(reports);
    if (awaited().empty()) drop_bombs(reports);
  }

  Merit merit(Seat seat) const override {
    const Tally& result = tally(seat);
    return {result.quit() ? 0 : 1, result.out ? result.left_at : std::numeric_limits<int>::max(),
            result.points};
  }

  std::vector<Seat> awaited() const {
    std::vector<Seat> waiting;
    for (Seat seat = 0; seat < seats(); ++seat) {
      if (awaits(seat)) waiting.push_back(seat);
    }
    return waiting;
  }

  void withdraw(Seat seat, OutReason reason, Reports& reports) {
    pieces_.at(seat) = {};
    aims_.at(seat).reset();
    put_out(seat, reason, reports);
  }

  // Scores one bomb against the pieces as they stood when the round began.
  Shot land_bomb(Seat bomber, Cell cell) {
    Shot shot{.seat = bomber, .cell = cell};
    for (Seat target = 0; target < seats(); ++target) {
      if (target != bomber && pieces_.at(target).contains(cell)) shot.targets.push_back(target);
    }
    Tally& score = edit_tally(bomber);
    ++score.shots;
    if (!shot.targets.empty()) {
      shot.result = ShotResult::hit;
      ++score.hits;
      score.points += static_cast<int>(shot.targets.size());
    }
    shot.points = score.points;
    return shot;
  }

  void drop_bombs(Reports& reports) {
    std::array<CellSet, most_seats> destroyed{};
    for (Seat seat = 0; seat < seats(); ++seat) {
      if (!aims_.at(seat)) continue;
      Shot shot = land_bomb(seat, *aims_.at(seat));
      for (const Seat target : shot.targets) destroyed.at(target).add(shot.cell);
      reports.push_back({std::move(shot), seat});
    }
    for (Seat seat = 0; seat < seats(); ++seat) {
      pieces_.at(seat) -= destroyed.at(seat);
      for (const Cell cell : destroyed.at(seat)) reports.push_back({Damage{seat, cell}, seat});
    }
    for (Seat seat = 0; seat < seats(); ++seat) {
      if (is_in(seat) && pieces_.at(seat).empty()) put_out(seat, OutReason::sunk, reports);
    }
    aims_ = {};
    if (seats_in() <= 1 || round_ == last_round) return finish(reports);
    reports.push_back({Round{++round_, points()}});
  }

  std::array<CellSet, most_seats> pieces_{};
  std::array<std::optional<Cell>, most_seats> aims_{};
  int round_ = 1;
};

}  // namespace

std::unique_ptr<State> begin_in_rounds(Setup setup) {
  return std::make_unique<Rounds>(std::move(setup));
}

}  // namespace naval::game
