// solo: one player against eleven hidden ships on 10×10, none touching, the largest a T. An order names up
// to three cells, repeats are ignored, and sinkings are not announced. The score is the number of shots.
#include <algorithm>

#include "naval/game/mode.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/ships.hpp"
#include "naval/game/state.hpp"

namespace naval::game {
namespace {

class Solo final : public State {
 public:
  static constexpr Grid grid{10, 10};

  explicit Solo(std::shared_ptr<const Layout> layout) : State(grid, std::move(layout)) {}

  static std::vector<int> ship_sizes(int /*seats*/) { return {carrier_size, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1}; }

  // NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is Mode::deal's
  static Layout deal(std::vector<Fleet> /*fleets*/, Random& random) {
    std::optional<Fleet> fleet;
    while (!fleet) fleet = deal_largest_first(random);
    return {.fleets = {std::move(*fleet)}};
  }

  Reports opening() const override { return {}; }
  bool awaits(Seat seat) const override { return !over() && is_in(seat); }

 private:
  static constexpr int carrier_size = 5;

  // None at a dead end.
  static std::optional<Fleet> deal_largest_first(Random& random) {
    Fleet fleet;
    CellSet taken;
    for (const int size : ship_sizes(1)) {
      auto places = size == carrier_size ? tee_placements(grid) : straight_placements(grid, size);
      std::erase_if(places, [&](Ship ship) { return ship.overlaps(taken); });
      if (places.empty()) return std::nullopt;
      fleet.push_back(places[random.below(static_cast<int>(places.size()))]);
      taken |= fleet.back().with_neighbours();
    }
    return fleet;
  }

  std::unique_ptr<State> clone() const override { return std::make_unique<Solo>(*this); }
  std::size_t cells_in_an_order() const override { return most_cells_in_an_order; }

  void fire(Seat seat, std::span<const Cell> cells, Reports& reports) override {
    const CellSet ships = cells_of(layout().fleets.front());
    Tally& score = edit_tally(seat);
    for (const Cell cell : cells) {
      if (fired_.contains(cell)) continue;
      fired_.add(cell);
      const bool hit = ships.contains(cell);
      score.points = ++score.shots;
      score.hits += hit ? 1 : 0;
      reports.push_back({Shot{seat, cell, hit ? ShotResult::hit : ShotResult::water, score.points}});
      if (fired_.includes(ships)) return finish(reports);
    }
  }

  void run_out_of_time(Reports& /*reports*/) override { throw Refusal(Fault::no_such_action); }
  void resign(const std::vector<Seat>& /*seats*/, Reports& reports) override { abort(reports); }
  Merit merit(Seat /*seat*/) const override { return {}; }

  CellSet fired_;
};

}  // namespace

constinit const Mode solo{
    .name = "solo",
    .grid = Solo::grid,
    .fewest_seats = 1,
    .most_seats = 1,
    .pace = Mode::Pace::free,
    .public_clock = Seconds(0),
    .ship_sizes = Solo::ship_sizes,
    .deal = Solo::deal,
    .begin = begin_as<Solo>,
};

}  // namespace naval::game
