#include "readings.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "naval/base/random.hpp"

namespace naval::bot {
namespace {

// Each step adds one ship to every reading, in every way. When they grow too many, the light ones draw lots
// for a fair weight.
class Readings {
 public:
  Readings(const Chart& chart, std::span<Spot> spots, int most) : chart_(chart), spots_(spots), most_(most) {
    // Every whole reading covers each hit once, so scaling by hit changes nothing in the end. On the way, it
    // lets readings be compared that have covered different hits.
    std::array<double, BoardMap().size()> scales{};
    for (const Spot& spot : spots) {
      for (const game::Cell hit : spot.place->cells& chart.hits) {
        scales[hit.index()] += spot.chance * chart.afloat[spot.place->shape];
      }
    }
    for (Spot& spot : spots) {
      double& odds = odds_.emplace_back(std::exchange(spot.chance, 0));
      for (const game::Cell hit : spot.place->cells& chart.hits) {
        odds /= std::clamp(scales[hit.index()], 1e-3, 1.0);
      }
    }
    std::ranges::copy(chart.afloat, readings_.emplace_back().left.begin());
  }

  // These two change nothing and give false, if no reading can go on.
  bool cover(game::Cell hit) {
    return step([hit](const Spot& spot) { return spot.place->cells.contains(hit); },
                [](const Reading& reading, const Place& place) {
                  return reading.left[place.shape];  // it may be any of the equal ships
                },
                [hit](const Reading& reading) { return reading.claimed.contains(hit); });
  }

  bool put_in_the_open(game::Shape shape) {
    return step([shape](const Spot& spot) { return !spot.wounded && spot.place->shape == shape; },
                [](const Reading& /*reading*/, const Place& /*place*/) { return 1; },
                [shape](const Reading& reading) { return reading.left[shape] == 0; });
  }

  void share_out() {
    double total = 0;
    for (const Reading& reading : readings_) total += reading.weight;
    for (const Reading& reading : readings_) {
      for (int link = reading.last; link != none; link = links_[link].before) {
        spots_[links_[link].spot].chance += reading.weight / total;
      }
    }
  }

 private:
  static constexpr int none = -1;

  struct Link {
    int spot;
    int before;
  };

  struct Reading {
    game::CellSet claimed;
    ByShape<std::uint8_t> left{};
    int last = none;  // of the links that list its spots
    double weight = 1;
  };

  bool step(const auto& is_offered, const auto& ships_for, const auto& needs_none) {
    std::vector<int> offered;
    for (int spot = 0; spot < std::ssize(spots_); ++spot) {
      if (is_offered(spots_[spot])) offered.push_back(spot);
    }
    const auto for_each_way = [&](const auto& visit) {
      for (const Reading& reading : readings_) {
        if (needs_none(reading)) {
          visit(reading, none, reading.weight);
          continue;
        }
        for (const int spot : offered) {
          const Place& place = *spots_[spot].place;
          const int ships = place.cells.overlaps(reading.claimed) ? 0 : ships_for(reading, place);
          if (ships > 0) visit(reading, spot, reading.weight * ships * odds_[spot]);
        }
      }
    };

    double total = 0;
    int ways = 0;
    for_each_way([&](const Reading& /*before*/, int /*spot*/, double weight) {
      total += weight;
      ++ways;
    });
    if (total == 0) return false;

    const double light = ways > most_ ? total / most_ : 0;
    std::vector<Reading> next;
    for_each_way([&](const Reading& before, int spot, double weight) {
      if (weight < light && weight < light * static_cast<double>(lots_.next() >> 11) * 0x1p-53) return;
      Reading& reading = next.emplace_back(before);
      reading.weight = std::max(weight, light) / total;
      if (spot != none) put(spot, reading);
    });
    readings_ = std::move(next);
    return true;
  }

  void put(int spot, Reading& reading) {
    const Place& place = *spots_[spot].place;
    reading.claimed |= chart_.touch ? place.cells : place.cells | place.ring;
    --reading.left[place.shape];
    links_.push_back({spot, reading.last});
    reading.last = static_cast<int>(links_.size()) - 1;
  }

  const Chart& chart_;
  std::span<Spot> spots_;
  int most_;
  std::vector<double> odds_;  // by spot
  std::vector<Reading> readings_;
  std::vector<Link> links_;
  SeededRandom lots_{0};
};

// How many spots are tried for a reading, at most, on its way to cover every hit.
int tries_for_hits(const Chart& chart, std::span<const Spot> spots) {
  int tries = 0;
  for (const Spot& spot : spots) tries += spot.wounded ? (spot.place->cells & chart.hits).size() : 0;
  return tries;
}

}  // namespace

void read_wounds(const Chart& chart, std::span<Spot> wounded, int effort) {
  constexpr int fewest = 20;
  Readings readings(chart, wounded, std::max(fewest, effort / tries_for_hits(chart, wounded)));
  for (const game::Cell hit : chart.hits) {
    if (readings.cover(hit)) continue;
    // The true reading lost the lots, so all that is known is that some ship is here.
    const auto covers = [hit](const Spot& spot) { return spot.place->cells.contains(hit); };
    const auto ways = static_cast<double>(std::ranges::count_if(wounded, covers));
    for (Spot& spot : wounded) spot.chance += covers(spot) ? 1 / ways : 0;
  }
  readings.share_out();
}

bool read_fleets(const Chart& chart, std::span<Spot> spots, int effort) {
  ByShape<int> open_spots{};
  for (const Spot& spot : spots) open_spots[spot.place->shape] += spot.wounded ? 0 : 1;
  const int tries = std::transform_reduce(open_spots.begin(), open_spots.end(), chart.afloat.begin(),
                                          1 + tries_for_hits(chart, spots));
  constexpr int fewest = 1000;  // or the sample would be further off than the mean field
  if (effort / tries < fewest) return false;

  for (Spot& spot : spots) spot.chance = 1 / (open_spots[spot.place->shape] + 0.01);
  Readings readings(chart, spots, std::min(4 * fewest, effort / tries));
  for (const game::Cell hit : chart.hits) {
    if (!readings.cover(hit)) return false;
  }
  for (int shape = shape_count - 1; shape > 0; --shape) {
    for (int ship = 0; ship < chart.afloat[shape]; ++ship) {
      if (!readings.put_in_the_open(static_cast<game::Shape>(shape))) return false;
    }
  }
  readings.share_out();
  return true;
}

}  // namespace naval::bot
