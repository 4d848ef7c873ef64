// Two players with a board each. Turns alternate, a sinking shows the ship, points are cells hit, and whoever
// sinks the other fleet first wins.
#include <array>

#include "naval/game/refusal.hpp"
#include "turn_taking.hpp"
#include "ways_of_playing.hpp"

namespace naval::game {
namespace {

class Duel final : public TurnTaking {
 public:
  explicit Duel(Setup setup) : TurnTaking(std::move(setup)) {}

 private:
  std::unique_ptr<State> clone() const override { return std::make_unique<Duel>(*this); }

  void shoot(Seat seat, Cell cell, Reports& reports) override {
    CellSet& fired = fired_by_.at(seat);
    if (fired.contains(cell)) throw Refusal(BadCell{BadCell::repeated, cell});
    fired.add(cell);
    Shot shot{.seat = seat, .cell = cell};
    strike(shot, 1 - seat, fired);
    const int points = shot.targets.empty() ? 0 : 1;
    report(std::move(shot), points, fired, reports);
  }

  std::array<CellSet, 2> fired_by_{};
};

}  // namespace

std::unique_ptr<State> begin_on_two_boards(Setup setup) {
  return std::make_unique<Duel>(std::move(setup));
}

}  // namespace naval::game
