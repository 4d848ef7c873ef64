// The ships of all lie hidden among bombs on one board. Turns go round and every shot is public. A sinking
// gives 20 points and a bomb costs 5; the last one afloat wins.
#include "naval/game/refusal.hpp"
#include "turn_taking.hpp"
#include "ways_of_playing.hpp"

namespace naval::game {
namespace {

class Minefield final : public TurnTaking {
 public:
  explicit Minefield(Setup setup) : TurnTaking(std::move(setup)) {}

 private:
  static constexpr int points_for_sinking = 20;
  static constexpr int points_for_a_bomb = -5;

  std::unique_ptr<State> clone() const override { return std::make_unique<Minefield>(*this); }

  void shoot(Seat seat, Cell cell, Reports& reports) override {
    if (fired_.contains(cell)) throw Refusal(BadCell{BadCell::repeated, cell});
    if (cells_of(layout().fleets[seat]).contains(cell)) throw Refusal(BadCell{BadCell::own_ship, cell});
    fired_.add(cell);
    Shot shot{.seat = seat, .cell = cell};
    for (Seat target = 0; target < seats(); ++target) strike(shot, target, fired_);
    int points = shot.result == ShotResult::sunk ? points_for_sinking : 0;
    if (layout().bombs.contains(cell)) {
      shot.result = ShotResult::bomb;
      points = points_for_a_bomb;
    }
    report(std::move(shot), points, fired_, reports);
  }

  Fleet scuttle(Seat seat) override {
    Fleet wrecks = layout().fleets[seat];
    std::erase_if(wrecks, [&](Ship ship) { return fired_.includes(ship); });
    fired_ |= cells_of(wrecks);
    return wrecks;
  }

  CellSet fired_;
};

}  // namespace

std::unique_ptr<State> begin_on_one_sea(Setup setup) {
  return std::make_unique<Minefield>(std::move(setup));
}

}  // namespace naval::game
