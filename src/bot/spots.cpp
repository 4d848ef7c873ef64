#include "naval/bot/spots.hpp"

#include <algorithm>
#include <numeric>

#include "crowding.hpp"
#include "readings.hpp"

namespace naval::bot {
namespace {

// The ships of one shape that were not hit.
struct Squadron {
  game::Shape shape;
  std::span<Spot> open;     // while they settle, the chances are those of one ship
  std::span<Spot> wounded;  // the shape's other spots
  double ships;
  Crowding one_ship;

  void spread() {
    one_ship.clear();
    for (const Spot& spot : open) one_ship.add(*spot.place, spot.chance);
  }
};

double sum_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

// About how many ships the hits are on.
int count_wounds(game::CellSet hits) {
  int wounds = 0;
  for (game::CellSet seen; const game::Cell hit : hits) {
    wounds += game::CellSet{hit}.with_neighbours().overlaps(seen) ? 0 : 1;
    seen.add(hit);
  }
  return wounds;
}

class MeanField {
 public:
  // The open spots come first, and both kinds by shape.
  MeanField(const Chart& chart, std::span<Spot> spots) : chart_(chart), wounded_(chart.touch) {
    squadrons_.reserve(shape_count);
    const auto first_wounded = std::ranges::find(spots, true, &Spot::wounded);
    const auto shape_of = [](const Spot& spot) -> int { return spot.place->shape; };
    for (int shape = 1; shape < shape_count; ++shape) {
      if (chart.afloat[shape] == 0) continue;
      squadrons_.push_back({static_cast<game::Shape>(shape),
                            std::ranges::equal_range(spots.begin(), first_wounded, shape, {}, shape_of),
                            std::ranges::equal_range(first_wounded, spots.end(), shape, {}, shape_of),
                            static_cast<double>(chart.afloat[shape]), Crowding(chart.touch)});
      Squadron& squadron = squadrons_.back();
      for (Spot& spot : squadron.open) spot.chance = 1.0 / static_cast<double>(squadron.open.size());
      squadron.spread();
    }
  }

  // Each squadron in turn moves towards the room that the others leave.
  void settle(int rounds) {
    for (int round = 0; round < rounds; ++round) {
      for (Squadron& squadron : squadrons_) {
        const std::vector<double> rooms = others_of(squadron, 1).room_for(squadron.open);
        const double total = sum_of(rooms);
        const double step = squadron.ships > 1 ? 0.7 : 0.9;  // equal ships would swing to and fro
        for (std::size_t spot = 0; spot < rooms.size(); ++spot) {
          squadron.open[spot].chance += step * (rooms[spot] / total - squadron.open[spot].chance);
        }
        squadron.spread();
      }
    }
  }

  void offer_wounded_spots() {
    const int ships = chart_.ships();
    const double unharmed = std::max(0, ships - count_wounds(chart_.hits)) / std::max(1.0, ships - 1.0);
    for (const Squadron& squadron : squadrons_) {
      const Crowding others = others_of(squadron, unharmed);
      const double in_the_open = sum_of(others.room_for(squadron.open)) + 1e-9;
      const std::vector<double> rooms = others.room_for(squadron.wounded);
      for (std::size_t spot = 0; spot < rooms.size(); ++spot) {
        squadron.wounded[spot].chance = rooms[spot] / in_the_open;
      }
    }
  }

  void take_out_wounded_ships() {
    for (Squadron& squadron : squadrons_) {
      for (const Spot& spot : squadron.wounded) {
        if (spot.chance > 0) wounded_.add(*spot.place, spot.chance);
        squadron.ships = std::max(0.0, squadron.ships - spot.chance);
      }
    }
  }

  void count_every_ship() {
    for (Squadron& squadron : squadrons_) {
      for (Spot& spot : squadron.open) spot.chance *= squadron.ships;
    }
  }

 private:
  // All but one ship of the squadron.
  Crowding others_of(const Squadron& own, double share) const {
    Crowding others = wounded_;
    for (const Squadron& squadron : squadrons_) {
      others.add(squadron.one_ship, share * std::max(0.0, squadron.ships - (&squadron == &own ? 1 : 0)));
    }
    return others;
  }

  const Chart& chart_;
  std::vector<Squadron> squadrons_;
  Crowding wounded_;
};

}  // namespace

std::vector<Spot> weigh_spots(const Chart& chart, int effort) {
  std::vector<Spot> spots;
  for (const Place* place : chart.places()) spots.push_back({place, place->cells.overlaps(chart.hits)});
  const auto wounded = std::ranges::stable_partition(spots, std::logical_not(), &Spot::wounded);

  if (read_fleets(chart, spots, effort)) return spots;

  MeanField field(chart, spots);
  if (!wounded.empty()) {
    field.settle(1);
    field.offer_wounded_spots();
    read_wounds(chart, wounded, effort);
    field.take_out_wounded_ships();
  }
  field.settle(2);
  field.count_every_ship();
  return spots;
}

BoardMap chances_of(const Chart& chart, const std::vector<Spot>& spots) {
  BoardMap chances{};
  for (const Spot& spot : spots) {
    for (const game::Cell cell : spot.place->cells& chart.open) {
      chances[cell.index()] = std::min(1.0F, chances[cell.index()] + static_cast<float>(spot.chance));
    }
  }
  return chances;
}

}  // namespace naval::bot
