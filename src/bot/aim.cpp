#include "naval/bot/aim.hpp"

#include <algorithm>
#include <cmath>

#include "bitboard.hpp"

namespace naval::bot {
namespace {

// The cells that a ship of this size could still be on.
Bits reach_of(Bits room, int any_size) {
  return with_size(any_size, [room](auto size) {
    Bits across = starts_across(room, size);
    Bits down = starts_down(room, size);
    for (int length = 1; length < size; ++length) {
      across |= across << 1;
      down |= down << side;
    }
    return across | down;
  });
}

// A map with a margin of zeros, so that looking around a cell needs no bounds.
class Surroundings {
 public:
  void set(game::Cell cell, float value) { values_[place(cell)] = value; }

  // The sum over the cells that are `near` steps away in one direction and `far` in the other.
  template <int near, int far>
  float ring(game::Cell cell) const {
    const float* centre = &values_[place(cell)];
    const auto turned = [centre](int rows, int cols) {
      return centre[rows * width + cols] + centre[cols * width - rows] + centre[-rows * width - cols] +
             centre[-cols * width + rows];
    };
    return near == 0 || near == far ? turned(near, far) : turned(near, far) + turned(far, near);
  }

 private:
  static constexpr int margin = 3;
  static constexpr int width = side + 2 * margin;
  static int place(game::Cell cell) { return (cell.row + margin) * width + cell.col + margin; }

  std::array<float, width * width> values_{};
};

// Firing at every cell of one set of diagonals is sure to find a ship as long as their period. This tells how
// much a cell belongs to the sets that are nearest to done.
template <int period>
class Sweeps {
 public:
  Sweeps(const Knowledge& known, Bits untried) {
    const auto size =
        std::find_if(known.afloat.rbegin(), known.afloat.rend(), [](int s) { return s >= period; });
    if (size == known.afloat.rend()) return;
    const Bits reach = reach_of(untried, *size);
    std::array<int, sets> shots{};
    for (int set = 0; set < sets; ++set) shots[set] = count(reach & cells[set]);
    const int fewest = std::ranges::min(shots);
    for (int set = 0; set < sets; ++set) {
      const auto extra = static_cast<float>(shots[set] - fewest);
      sharp_[set] = 1 / (1 + extra * extra);
      broad_[set] = 1 / (1 + extra / 4);
    }
  }

  float sharp(game::Cell cell) const { return best(sharp_, cell); }
  float broad(game::Cell cell) const { return best(broad_, cell); }

 private:
  static constexpr int sets = 2 * period;
  static constexpr auto cells = [] {
    std::array<Bits, sets> all{};
    for (int set = 0; set < sets; ++set) all[set] = diagonals(period, set % period, set >= period);
    return all;
  }();

  static float best(const std::array<float, sets>& merits, game::Cell cell) {
    return std::max(merits[(cell.row + cell.col) % period],
                    merits[period + (cell.row + side - 1 - cell.col) % period]);
  }

  std::array<float, sets> sharp_{};
  std::array<float, sets> broad_{};
};

// For each cell, the sum over the ship's places on it of how far the place's likeliest cell falls short of
// the likeliest of all. It is high where a shot finds what the other good shots would miss.
template <int size>
CellMap neglect_of(Bits room, const CellMap& chances, float scale) {
  CellMap neglect{};
  for (const int step : {1, side}) {
    for_each_index(step == 1 ? starts_across(room, size) : starts_down(room, size), [&](int start) {
      float first = 0;
      float second = 0;
      for (int part = 0; part < size; ++part) {
        const float chance = chances[start + part * step];
        second = std::max(second, std::min(first, chance));
        first = std::max(first, chance);
      }
      for (int part = 0; part < size; ++part) {
        const int cell = start + part * step;
        neglect[cell] += 1 - scale * (chances[cell] == first ? second : first);
      }
    });
  }
  return neglect;
}

}  // namespace

float Prospect::worth(const Traits& weights) const {
  std::array<float, 4> sums{};  // apart, so that the compiler may add four at a time
  for (int trait = 0; trait < trait_count; trait += 4) {
    for (int lane = 0; lane < 4; ++lane) sums[lane] += traits[trait + lane] * weights[trait + lane];
  }
  return sums[0] + sums[1] + sums[2] + sums[3];
}

int situation_of(const Knowledge& known) {
  const int ships = static_cast<int>(known.afloat.size());
  const int smallest = known.afloat.back();
  if (known.hits.empty()) return smallest == 2 ? ships - 1 : smallest == 3 ? 4 + std::min(ships, 3) : 8;
  if (ships == 1) return 9;
  return smallest > 2 ? 10 : ships == 2 ? 11 : 12;
}

std::vector<Prospect> prospects_of(const Knowledge& known, const CountedOdds& odds) {
  const Bits untried = bits_of(known.untried());
  const float best_chance = std::ranges::max(odds.hit);
  // The smallest ship is the one that is usually found last.
  const int smallest = known.afloat.back();
  const CellMap& small = odds.unharmed[smallest];
  const float scale = 1 / (std::ranges::max(small) + 1e-6F);

  Surroundings likely;
  Surroundings tried;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) likely.set({row, col}, small[row * side + col] * scale / 4);
  }
  for (const game::Cell cell : known.clear | known.hits) tried.set(cell, 0.25F);
  const Sweeps<2> twos(known, untried);
  const Sweeps<3> threes(known, untried);
  const Sweeps<4> fours(known, untried);
  const CellMap neglect =
      with_size(smallest, [&](auto size) { return neglect_of<size>(untried, small, scale); });
  const int reach = count(reach_of(untried, smallest));

  // A sure hit costs nothing, and can only add to what is known.
  const float least_chance = best_chance > 0.9999F ? best_chance : 0.5F * best_chance;
  std::vector<Prospect> prospects;
  prospects.reserve(count(untried));
  for_each_index(untried, [&](int index) {
    const float chance = odds.hit[index];
    if (chance < least_chance) return;
    const game::Cell cell = cell_at(index);
    const int depth = std::min({+cell.row, +cell.col, side - 1 - cell.row, side - 1 - cell.col});
    const int ruled_out = reach - count(reach_of(untried & ~bit(index), smallest));
    prospects.push_back({cell,
                         {std::log(chance),
                          5 * chance,
                          10 * odds.unharmed[2][index],
                          10 * odds.unharmed[3][index],
                          10 * odds.unharmed[4][index],
                          10 * odds.unharmed[5][index],
                          small[index] * scale,
                          neglect[index] / static_cast<float>(smallest),
                          static_cast<float>(ruled_out) / 4,
                          twos.sharp(cell),
                          twos.broad(cell),
                          threes.sharp(cell),
                          threes.broad(cell),
                          fours.sharp(cell),
                          fours.broad(cell),
                          depth == 0 ? 0.5F : 0,
                          depth == 1 ? 0.5F : 0,
                          depth == 2 ? 0.5F : 0,
                          likely.ring<0, 1>(cell),
                          likely.ring<1, 1>(cell),
                          likely.ring<0, 2>(cell),
                          likely.ring<1, 2>(cell),
                          likely.ring<2, 2>(cell),
                          likely.ring<0, 3>(cell),
                          likely.ring<1, 3>(cell),
                          tried.ring<0, 1>(cell),
                          tried.ring<1, 1>(cell),
                          tried.ring<0, 2>(cell),
                          tried.ring<1, 2>(cell),
                          tried.ring<2, 2>(cell),
                          tried.ring<0, 3>(cell),
                          tried.ring<1, 3>(cell)}});
  });
  return prospects;
}

}  // namespace naval::bot
