// minefield: two to four players, whose ships lie hidden among seven bombs on one 7×7 board. Turns go
// round and every shot is public. A sinking gives 20 points and a bomb costs 5; the last one afloat wins.
#include "naval/game/mode.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/ships.hpp"
#include "turn_taking.hpp"

namespace naval::game {
namespace {

class Minefield final : public TurnTaking {
 public:
  static constexpr Grid grid{7, 7};

  explicit Minefield(const std::shared_ptr<const Layout>& layout) : TurnTaking(grid, layout) {}

  static std::vector<int> ship_sizes(int seats) {
    return seats == 2 ? std::vector{3, 3, 2, 2, 1, 1} : std::vector(ship_cells / seats, 1);
  }

  static Layout deal(std::vector<Fleet> fleets, Random& random) {
    const int seats = static_cast<int>(fleets.size());
    // The long ships of all seats are one deal, so that no seat has the pick of the board.
    std::vector<int> long_sizes;
    for (const int size : ship_sizes(seats)) {
      if (size > 1) long_sizes.insert(long_sizes.end(), seats, size);
    }
    Fleet ships = deal_straight_fleet(grid, long_sizes, Touching::allowed, random);
    CellSet free = grid.cells() - cells_of(ships);
    const auto take_cell = [&] {
      const CellSet cell{random_cell(free, random)};
      free -= cell;
      return cell;
    };
    while (grid.cells().size() - free.size() < ship_cells) ships.push_back(take_cell());
    for (std::size_t ship = 0; ship < ships.size(); ++ship) fleets[ship % seats].push_back(ships[ship]);

    Layout layout{.fleets = std::move(fleets), .first = random.below(seats)};
    for (int bombs = free.size() * bomb_percent / 100; bombs > 0; --bombs) layout.bombs |= take_cell();
    return layout;
  }

 private:
  static constexpr int ship_cells = 24;
  static constexpr int bomb_percent = 30;
  static constexpr int points_for_sinking = 20;
  static constexpr int points_for_a_bomb = -5;

  std::unique_ptr<State> clone() const override { return std::make_unique<Minefield>(*this); }

  void shoot(Seat seat, Cell cell, Reports& reports) override {
    if (fired_.contains(cell)) throw Refusal(Fault::repeated, to_text(cell));
    if (cells_of(layout().fleets[seat]).contains(cell)) throw Refusal(Fault::own_ship, to_text(cell));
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

constinit const Mode minefield{
    .name = "minefield",
    .grid = Minefield::grid,
    .most_seats = 4,
    .rated = true,
    .ship_sizes = Minefield::ship_sizes,
    .deal = Minefield::deal,
    .begin = begin_as<Minefield>,
};

}  // namespace naval::game
