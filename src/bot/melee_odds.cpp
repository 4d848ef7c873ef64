#include "naval/bot/melee_odds.hpp"

#include <algorithm>

#include "naval/base/overloaded.hpp"
#include "naval/game/ships.hpp"

namespace naval::bot {
namespace {

struct MeleeDeals {
  static constexpr std::size_t ship_places = 40;

  std::vector<std::array<int, 2>> ships;            // the cells of each place
  std::vector<std::array<std::uint8_t, 3>> fleets;  // three places each

  MeleeDeals() {
    const std::vector<game::Ship> places = game::straight_placements(game::melee.grid, 2);
    for (const game::Ship ship : places) ships.push_back({index_of(ship.nth(0)), index_of(ship.nth(1))});
    const auto apart = [&](int one, int other) {
      return !places[one].with_neighbours().overlaps(places[other]);
    };
    for (std::uint8_t first = 0; first < ship_places; ++first) {
      for (std::uint8_t second = 0; second < first; ++second) {
        for (std::uint8_t third = 0; third < second && apart(first, second); ++third) {
          if (apart(first, third) && apart(second, third)) fleets.push_back({first, second, third});
        }
      }
    }
  }
};

// What the viewer can tell about one opponent's map.
struct Rival {
  game::CellSet hit;
  CellMap unbombed{};  // the chance that no third player has bombed the cell, so that a piece there is whole
  CellMap fit{};       // how well a piece on the cell fits what the viewer's bombs found there

  void add_expected_pieces(CellMap& pieces) const {
    static const MeleeDeals deals;
    struct Place {
      float fit, gone, weight;
      int hits;
    };
    std::array<Place, MeleeDeals::ship_places> places{};
    for (std::size_t place = 0; place < places.size(); ++place) {
      const auto [one, other] = deals.ships[place];
      places[place] = {fit[one] * fit[other], (1 - unbombed[one]) * (1 - unbombed[other]), 0,
                       (hit & game::CellSet{cell_at(one), cell_at(other)}).size()};
    }
    const int hits = hit.size();
    float total = 0;
    for (const auto& fleet : deals.fleets) {
      Place &first = places[fleet[0]], &second = places[fleet[1]], &third = places[fleet[2]];
      if (first.hits + second.hits + third.hits != hits) continue;
      const float weight = first.fit * second.fit * third.fit;
      first.weight += weight;
      second.weight += weight;
      third.weight += weight;
      total += weight * (1 - first.gone * second.gone * third.gone);  // the rival is still in
    }
    for (std::size_t place = 0; place < places.size() && total > 0; ++place) {
      for (const int cell : deals.ships[place]) pieces[cell] += places[place].weight * unbombed[cell] / total;
    }
  }
};

// Follows the rounds as the viewer saw them. The others are taken to bomb each cell once, in any order.
class MeleeWatch {
 public:
  explicit MeleeWatch(const game::View& view)
      : me_(view.viewer().value()), rivals_(view.seats().size()), points_(rivals_.size()) {
    for (Rival& rival : rivals_) {
      rival.unbombed.fill(1);
      rival.fit.fill(1);
    }
    for (const game::Event& event : view.history()) {
      std::visit(Overloaded{
                     [&](const game::Dealt& dealt) { whole_ = game::cells_of(dealt.ships); },
                     [&](const game::Shot& shot) { see_bomb(shot); },
                     [&](const game::Damage& damage) { damaged_.add(damage.cell); },
                     [&](const game::Passed& passed) { passed_ |= 1U << passed.seat; },
                     [&](const game::Out& out) {
                       (out.reason == game::OutReason::sunk ? sunk_ : gone_) |= 1U << out.seat;
                     },
                     [&](const game::Round& round) { end_round(round); },
                     [](const auto&) {},
                 },
                 event);
    }
  }

  const Rival& rival(game::Seat seat) const { return rivals_[seat]; }

 private:
  using Seats = unsigned;

  void see_bomb(const game::Shot& shot) {
    const int cell = index_of(shot.cell);
    for (Rival& rival : rivals_) {
      const auto seat = static_cast<game::Seat>(&rival - rivals_.data());
      if (std::ranges::count(shot.targets, seat) > 0) {
        rival.hit.add(shot.cell);
      } else {
        rival.fit[cell] *= 1 - rival.unbombed[cell];
      }
      rival.unbombed[cell] = 0;
    }
  }

  void end_round(const game::Round& next) {
    const auto seats = static_cast<game::Seat>(rivals_.size());
    const Seats bombers = next.number == 1 ? 0 : ((1U << seats) - 1) & ~(gone_ | passed_ | 1U << me_);
    Seats scorers = 0;
    for (game::Seat seat = 0; seat < seats; ++seat)
      scorers |= next.points[seat] > points_[seat] ? 1U << seat : 0;
    scorers &= bombers;

    constexpr int cells = 25;
    constexpr float least = 1e-3F;  // these are guesses, and must never rule a fleet out
    const float spared_by_one = 1 - 1.0F / static_cast<float>(std::max(3, cells + 2 - next.number));
    whole_ -= damaged_;
    // Nobody else has bombed a cell on which the viewer's own piece is whole.
    const game::CellSet exposed = game::melee.grid.cells() - whole_;
    for (game::Seat seat = 0; seat < seats; ++seat) {
      float spared = 1;
      for (Seats others = bombers & ~(1U << seat); others != 0; others &= others - 1) spared *= spared_by_one;
      // Whoever damaged the viewer scored. Only if that was the rival alone is the rival's piece there whole.
      const float own_bomb = ((scorers >> seat) & 1) != 0 ? 1.0F / std::popcount(scorers) : least;
      for (const game::Cell cell : exposed) {
        rivals_[seat].unbombed[index_of(cell)] *= damaged_.contains(cell) ? own_bomb : spared;
      }
    }
    points_ = next.points;
    gone_ |= sunk_;
    passed_ = 0;
    damaged_ = {};
  }

  game::Seat me_;
  std::vector<Rival> rivals_;  // by seat; the viewer's own is not used
  std::vector<int> points_;
  game::CellSet whole_;    // the viewer's pieces
  game::CellSet damaged_;  // in this round
  Seats passed_ = 0;       // in this round
  Seats sunk_ = 0;         // they still bomb in the round that sinks them
  Seats gone_ = 0;
};

}  // namespace

CellMap expected_pieces(const game::View& view) {
  const MeleeWatch watch(view);
  CellMap pieces{};
  for (game::Seat seat = 0; seat < static_cast<game::Seat>(view.seats().size()); ++seat) {
    if (seat != view.viewer() && !view.seats()[seat].out) watch.rival(seat).add_expected_pieces(pieces);
  }
  return pieces;
}

}  // namespace naval::bot
