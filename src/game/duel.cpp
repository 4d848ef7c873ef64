// duel: two players, a 10×10 board each with ships of 5, 4, 3, 3 and 2. Turns alternate, a sinking shows
// the ship, points are cells hit, and whoever sinks the other fleet first wins.
#include <array>

#include "naval/game/mode.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/ships.hpp"
#include "turn_taking.hpp"

namespace naval::game {
namespace {

class Duel final : public TurnTaking {
 public:
  static constexpr Grid grid{10, 10};

  explicit Duel(const std::shared_ptr<const Layout>& layout) : TurnTaking(grid, layout) {}

  static std::vector<int> ship_sizes(int /*seats*/) { return {5, 4, 3, 3, 2}; }
  static Fleet deal_fleet(Random& random) {
    return deal_straight_fleet(grid, ship_sizes(2), Touching::allowed, random);
  }
  static Layout deal(std::vector<Fleet> fleets, Random& random) {
    return {.fleets = std::move(fleets), .first = random.below(2)};
  }

 private:
  std::unique_ptr<State> clone() const override { return std::make_unique<Duel>(*this); }

  void shoot(Seat seat, Cell cell, Reports& reports) override {
    CellSet& fired = fired_by_.at(seat);
    if (fired.contains(cell)) throw Refusal(Fault::repeated, to_text(cell));
    fired.add(cell);
    Shot shot{.seat = seat, .cell = cell};
    strike(shot, 1 - seat, fired);
    const int points = shot.targets.empty() ? 0 : 1;
    report(std::move(shot), points, fired, reports);
  }

  std::array<CellSet, 2> fired_by_{};
};

}  // namespace

constinit const Mode duel{
    .name = "duel",
    .grid = Duel::grid,
    .opening = Mode::Opening::when_ready,
    .board_each = true,
    .rated = true,
    .fleet_can_be_placed = true,
    .shortest_countdown = Seconds(90),
    .ship_sizes = Duel::ship_sizes,
    .deal_fleet = Duel::deal_fleet,
    .deal = Duel::deal,
    .begin = begin_as<Duel>,
};

}  // namespace naval::game
