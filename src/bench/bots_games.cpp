#include "bots_games.hpp"

#include <algorithm>

#include "bots_runner.hpp"
#include "naval/bot/counting.hpp"
#include "naval/bot/sampler.hpp"
#include "naval/game/ships.hpp"
#include "naval/game/state.hpp"

namespace naval::bench {
namespace {

class Referee {
 public:
  Referee(const game::Rules& mode, game::Layout layout) : state_(game::begin(mode, std::move(layout))) {
    for (game::Seat seat = 0; seat < state_->seats(); ++seat) {
      views_.emplace_back(mode, state_->seats(), seat, state_->opening());
    }
  }

  const game::State& state() const { return *state_; }
  const game::View& view(game::Seat seat) const { return views_.at(seat); }

  void fire(game::Seat seat, game::Cell cell) {
    auto step = state_->after(game::Action::fire(seat, cell));
    state_ = std::move(step.next);
    for (game::View& view : views_) view.see(step.reports);
  }

  Effort ask(game::Seat seat, const Shooter& shooter, Random& random) {
    const auto before = thread_time();
    const game::Cell cell = shooter(view(seat), random);
    const auto taken = thread_time() - before;
    fire(seat, cell);
    return {1, taken, taken};
  }

 private:
  std::unique_ptr<game::State> state_;
  std::vector<game::View> views_;
};

}  // namespace

Shooter shooter_of(bot::Level level) {
  return [level](const game::View& view, Random& random) {
    return bot::choose_order(level, view, random).front();
  };
}

game::Cell likeliest_shot(const game::View& view, Random& random) {
  const bot::Knowledge known = bot::Knowledge::from(view);
  const auto odds = bot::count_odds(known);
  return bot::best_of(odds ? odds->hit : bot::sample_odds(known, 1000, random), known.untried());
}

void Effort::add(const Effort& other) {
  shots += other.shots;
  time += other.time;
  slowest = std::max(slowest, other.slowest);
}

Effort sink(const game::Rules& mode, const game::Fleet& fleet, const Shooter& shooter, Random& random) {
  Referee referee(mode, {.fleets = std::vector(mode.fewest_seats, fleet)});
  // The other side of a duel goes second and saves one ship's cell for last, so that it cannot win.
  const game::Cell spared = *fleet.front().begin();
  auto answer = (mode.grid.cells() - game::CellSet{spared}).begin();
  Effort effort;
  while (!referee.state().over()) {
    effort.add(referee.ask(0, shooter, random));
    if (!referee.state().awaits(1)) continue;
    referee.fire(1, *answer);
    ++answer;
  }
  return effort;
}

Contest contest(const game::Rules& mode, int seats, bot::Level level, bot::Level others, Random& random) {
  const game::Seat own_seat = random.below(seats);
  std::vector<game::Fleet> fleets(seats);
  for (game::Seat seat = 0; seat < seats && mode.deals_on_sitting(); ++seat) {
    fleets[seat] = bot::choose_fleet(seat == own_seat ? level : others, mode, random);
  }
  Referee referee(mode, game::deal(mode, std::move(fleets), random));
  const Shooter shooter = shooter_of(level);
  Contest result;
  for (game::Seat seat = 0; !referee.state().over(); seat = (seat + 1) % seats) {
    if (!referee.state().awaits(seat)) continue;
    if (seat == own_seat) {
      result.effort.add(referee.ask(seat, shooter, random));
    } else {
      referee.fire(seat, bot::choose_order(others, referee.view(seat), random).front());
    }
  }
  const std::vector<int>& places = referee.view(own_seat).over()->places;
  if (places.at(own_seat) == 1) result.win = 1.0 / static_cast<double>(std::ranges::count(places, 1));
  return result;
}

game::Fleet solo_fleet(Random& random) {
  return game::deal_layout(game::solo, 1, random).fleets.front();
}

game::Fleet rim_fleet(Random& random) {
  const game::Grid grid = game::duel.grid;
  const auto inland = game::ship_between({1, 1}, {grid.rows - 2, grid.cols - 2});
  std::vector<std::vector<game::Ship>> places;
  for (const int size : game::duel.ship_sizes(2)) {
    places.push_back(game::straight_placements(grid, size));
    std::erase_if(places.back(), [&](game::Ship ship) { return ship.overlaps(inland); });
  }
  game::Fleet fleet;
  while (fleet.size() < places.size()) {
    const auto& choices = places[fleet.size()];
    const game::Ship ship = choices[random.below(static_cast<int>(choices.size()))];
    if (ship.overlaps(game::cells_of(fleet))) {
      fleet.clear();
    } else {
      fleet.push_back(ship);
    }
  }
  return fleet;
}

}  // namespace naval::bench
