#include "salvo.hpp"

#include <algorithm>

#include "best.hpp"
#include "naval/bot/spots.hpp"

namespace naval::bot {
namespace {

// What a hit on a ship is worth, and a miss beside one. The figures were found by playing with small random
// changes to them, and keeping those that saved shots.
struct Tactics {
  double small_ship;     // divided by its size: the small ones are found last
  double ring_cell;      // for each untried cell that touches the ship
  double lattice;        // see `lattice_merits`
  double wounded;        // for a ship that was hit before
  double sinking;        // divided by the cells that it has left
  double beside_wound;   // the cost of a miss that touches such a ship
  double beside_ship;    // and any other
  double same_guess;     // the share of its worth that a wounded ship's place loses to a shot of this salvo
  double another_guess;  // and that the other places over the same hits lose, if that shot is sure to hit
};

constexpr Tactics hunting{3.6, 0.15, 1.2, 2.2, 1.3, 0.08, 0.04, 0.5, 1.2};
// Single cells are found only by trying nearly all the water, except what sunk ships rule out. So a shot
// there is almost free, and one beside a ship is wasted.
constexpr Tactics clearing{1.8, 0.035, 0.12, 2.3, 2, 0.45, 0.22, 0.9, 2.2};

// Firing at every cell of one set of diagonals is sure to find a straight ship as long as their period. This
// tells how near to done a cell's sets are, for the shortest such ship.
BoardMap lattice_merits(const Chart& chart, const std::vector<Spot>& spots) {
  int period = 2;
  while (period < game::longest_straight && chart.afloat[period] == 0) ++period;
  game::CellSet reach;
  for (const Spot& spot : spots) {
    if (spot.place->shape == period && !spot.wounded) reach |= spot.place->cells;
  }
  const auto sets_of = [period](game::Cell cell) {
    return std::array{(cell.row + cell.col) % period,
                      period + (cell.row + game::largest_side - cell.col) % period};
  };
  std::vector<int> shots(2 * period);
  for (const game::Cell cell : reach) {
    for (const int set : sets_of(cell)) ++shots[set];
  }
  const int fewest = std::ranges::min(shots);
  BoardMap merits{};
  for (const game::Cell cell : reach) {
    const auto [one, other] = sets_of(cell);
    merits[cell.index()] = 2 / static_cast<float>(2 + std::min(shots[one], shots[other]) - fewest);
  }
  return merits;
}

class Salvo {
 public:
  explicit Salvo(const Chart& chart)
      : chart_(chart),
        tactics_(!chart.touch && chart.afloat[1] > 0 ? clearing : hunting),
        spots_(weigh_spots(chart, effort)) {
    std::erase_if(spots_, [](const Spot& spot) { return spot.chance == 0; });
    for (const Spot& spot : spots_) possible_ |= spot.place->cells & chart.open;
    const BoardMap lattice = lattice_merits(chart, spots_);
    for (const Spot& spot : spots_) offer(spot, lattice);
  }

  game::Cell take(Random& random) {
    const game::CellSet left = possible_ - taken_;
    const auto worth_of = [&](game::Cell cell) { return worth_[cell.index()]; };
    const game::Cell cell = draw_best(worth_of, left.empty() ? chart_.untried - taken_ : left, random);
    taken_.add(cell);
    return cell;
  }

  // The rest of the salvo should not ask what this shot will answer.
  void allow_for(game::Cell shot) {
    constexpr double beside_a_shot = 0.3;
    BoardMap chased{};  // by hit: the chance that the shot is on its ship
    for (const Spot& spot : spots_) {
      if (spot.wounded && spot.place->cells.contains(shot))
        add(spot.chance, spot.place->cells & chart_.hits, chased);
    }
    for (std::size_t index = 0; index < spots_.size(); ++index) {
      const Place& place = *spots_[index].place;
      if (!spots_[index].wounded) {
        if (place.cells.contains(shot)) withdraw(index, 1);
        if (place.ring.contains(shot)) withdraw(index, beside_a_shot);
      } else if (place.cells.contains(shot)) {
        withdraw(index, tactics_.same_guess);
      } else {
        float most = 0;
        for (const game::Cell hit : place.cells& chart_.hits) most = std::max(most, chased[hit.index()]);
        withdraw(index, tactics_.another_guess * most);
      }
    }
  }

 private:
  static constexpr int effort = 30'000;

  static void add(double value, const game::CellSet& cells, BoardMap& map) {
    for (const game::Cell cell : cells) map[cell.index()] += static_cast<float>(value);
  }

  void offer(const Spot& spot, const BoardMap& lattice) {
    const game::CellSet cells = spot.place->cells & possible_;
    const game::CellSet ring = spot.place->ring & possible_;
    const double gain = spot.wounded
                            ? tactics_.wounded + tactics_.sinking / cells.size()
                            : 1 + tactics_.small_ship / cells.size() + tactics_.ring_cell * ring.size();
    add(gains_.emplace_back(spot.chance * gain), cells, worth_);
    add(-spot.chance * (spot.wounded ? tactics_.beside_wound : tactics_.beside_ship), ring, worth_);
    if (spot.wounded) return;
    for (const game::Cell cell : cells) {
      worth_[cell.index()] += static_cast<float>(spot.chance * tactics_.lattice) * lattice[cell.index()];
    }
  }

  void withdraw(std::size_t spot, double share) {
    add(-share * gains_[spot], spots_[spot].place->cells, worth_);
    gains_[spot] *= std::max(0.0, 1 - share);
  }

  const Chart& chart_;
  const Tactics& tactics_;
  std::vector<Spot> spots_;
  std::vector<double> gains_;  // by spot: what it still adds to each of its cells
  game::CellSet possible_;
  game::CellSet taken_;
  BoardMap worth_{};
};

}  // namespace

std::vector<game::Cell> aim_salvo(const Chart& chart, int shots, Random& random) {
  Salvo salvo(chart);
  std::vector<game::Cell> cells{salvo.take(random)};
  while (std::ssize(cells) < shots) {
    salvo.allow_for(cells.back());
    cells.push_back(salvo.take(random));
  }
  return cells;
}

}  // namespace naval::bot
