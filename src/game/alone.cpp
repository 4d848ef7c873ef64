// One player against a hidden fleet. An order names several cells, repeats are ignored, and sinkings are not
// announced. The score is the number of shots.
#include "naval/game/refusal.hpp"
#include "paces.hpp"

namespace naval::game {
namespace {

class Alone final : public State {
 public:
  explicit Alone(Setup setup) : State(std::move(setup)) {}

  Reports opening() const override { return {}; }
  bool awaits(Seat seat) const override { return !over() && is_in(seat); }

 private:
  std::unique_ptr<State> clone() const override { return std::make_unique<Alone>(*this); }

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

std::unique_ptr<State> begin_alone(Setup setup) {
  return std::make_unique<Alone>(std::move(setup));
}

}  // namespace naval::game
