#include "naval/bot/counting.hpp"

#include <algorithm>

#include "bitboard.hpp"

namespace naval::bot {
namespace {

constexpr Bits first_column = rectangle(side, 1);

// A straight ship's place.
struct Line {
  int start;
  int step;  // 1 or `side`
  int size;
  float weight;
};

// Where some ships probably are. Two straight ships that meet share one run of cells, and a run has one
// more cell than it has joints, so shared cells less shared joints is the chance of meeting.
class Presence {
 public:
  void add(const Line& line, float share) {
    float* joints = joints_of(line);
    parts_[line.start] += share;
    for (int offset = line.step; offset < line.size * line.step; offset += line.step) {
      parts_[line.start + offset] += share;
      joints[offset] += share;
    }
  }

  void add(const Presence& other, float share) {
    for (std::size_t part = 0; part < parts_.size(); ++part) parts_[part] += share * other.parts_[part];
  }

  float chance_to_meet(const Line& line) const {
    const float* joints = parts_.data() + first_joint(line);
    float chance = parts_[line.start];
    for (int offset = line.step; offset < line.size * line.step; offset += line.step) {
      chance += parts_[line.start + offset] - joints[offset];
    }
    return chance;
  }

  float chance_to_meet(const Presence& other) const {
    std::array<float, 4> sums{};  // apart, so that the compiler may add four at a time
    for (int cell = 0; cell < most_cells; cell += 4) {
      const auto both = [&](int part) { return parts_[cell + part] * other.parts_[cell + part]; };
      for (int lane = 0; lane < 4; ++lane) {
        sums[lane] += both(lane) - both(most_cells + lane) - both(2 * most_cells + lane);
      }
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
  }

  float at(int cell) const { return parts_[cell]; }

 private:
  static int first_joint(const Line& line) { return (line.step == 1 ? 1 : 2) * most_cells + line.start; }
  float* joints_of(const Line& line) { return parts_.data() + first_joint(line); }

  std::array<float, 3 * most_cells> parts_{};  // cells, joints to the left, joints upwards
};

class Counter {
 public:
  Counter(const Knowledge& known, float rim_weight)
      : untried_(bits_of(known.untried())), hits_(bits_of(known.hits)), rim_weight_(rim_weight) {
    for (const int size : known.afloat) {
      if (afloat_.at(size)++ == 0) sizes_.push_back(size);
    }
    left_ = afloat_;
    for (const int size : sizes_) {
      const float share = 1 / std::max(1.0F, count_places(untried_, size));
      for_each_line(untried_, size, [&](const Line& line) { alone_[size].add(line, line.weight * share); });
    }
    for (const int size : sizes_) {
      for (const int other : sizes_) {
        if (other > size || (other == size && afloat_[size] == 1)) continue;
        apart_[size][other] = std::max(0.0F, 1 - alone_[size].chance_to_meet(alone_[other]));
      }
    }
  }

  std::optional<CountedOdds> odds() {
    const double total = count_fleets();
    if (work_left_ < 0 || total <= 0) return std::nullopt;
    std::optional<CountedOdds> odds(std::in_place);
    odds->fleets = total;
    const auto scale = static_cast<float>(1 / total);
    for (const int size : sizes_) unharmed_[size] *= scale;
    if (hits_ != 0)
      for_each_index(untried_, [&](int cell) { odds->wounded[cell] = wounded_.at(cell) * scale; });
    odds->hit = odds->wounded;
    for (const int size : sizes_) {
      if (unharmed_[size] == 0) continue;
      spread_unharmed(size, scale, odds->unharmed[size]);
      for (int cell = 0; cell < most_cells; ++cell) odds->hit[cell] += odds->unharmed[size][cell];
    }
    for (float& chance : odds->hit) chance = std::min(chance, 1.0F);
    return odds;
  }

 private:
  template <typename Value>
  using BySize = std::array<Value, longest_ship + 1>;

  template <typename Visit>
  [[gnu::flatten]] void for_each_line(Bits room, int any_size, Visit visit) const {
    with_size(any_size, [&](auto size) {
      const auto visit_all = [&](Bits starts, Bits along_rim, int step) {
        if (rim_weight_ == 1) along_rim = 0;
        for_each_index(starts & ~along_rim, [&](int start) { visit(Line{start, step, size, 1}); });
        for_each_index(starts & along_rim, [&](int start) { visit(Line{start, step, size, rim_weight_}); });
      };
      visit_all(starts_across(room, size), starts_across(rim, size), 1);
      if (size > 1) visit_all(starts_down(room, size), starts_down(rim, size), side);
    });
  }

  float count_places(Bits room, int any_size) const {
    return with_size(any_size, [&](auto size) {
      const auto places = [size](Bits within) {
        return count(starts_across(within, size)) + (size > 1 ? count(starts_down(within, size)) : 0);
      };
      return places(room) + (rim_weight_ == 1 ? 0 : (rim_weight_ - 1) * places(room & rim));
    });
  }

  // Each further ship that it takes to explain the hits is far less likely, and has far more ways to lie.
  double count_fleets() {
    if (hits_ == 0) return count_the_rest(0, 1);
    int fewest = 1;
    while (fewest < count(hits_) && cover_hits(0, 1, fewest) == 0) ++fewest;
    wounded_ = {};
    unharmed_ = {};
    return cover_hits(0, 1, fewest + 2);
  }

  // The weight of all the fleets that go on from the ships on `taken`, with up to `ships` more over hits.
  double cover_hits(Bits taken, double weight, int ships) {
    if (--work_left_ < 0) return 0;
    if ((hits_ & ~taken) == 0) return count_the_rest(taken, weight);
    if (ships == 0) return 0;
    const int hit = lowest(hits_ & ~taken);
    const Bits room = (untried_ | hits_) & ~taken;
    double total = 0;
    for (const int size : sizes_) {
      if (left_[size] == 0 || size == 1) continue;
      const int equals = left_[size]--;
      for (const int step : {1, side}) {
        const Bits shape = step == 1 ? bit(size) - 1 : first_column & (bit(size * side) - 1);
        const Bits starts = step == 1 ? starts_across(room, size) : starts_down(room, size);
        for (int start = hit; start >= std::max(0, hit - (size - 1) * step); start -= step) {
          const Bits cells = shape << start;
          if ((starts & bit(start)) == 0 || (cells & untried_) == 0) continue;  // or it would have sunk
          const Line line{start, step, size, (cells & ~rim) == 0 ? rim_weight_ : 1};
          const double fleets = cover_hits(taken | cells, weight * equals * line.weight, ships - 1);
          if (fleets == 0) continue;
          wounded_.add(line, static_cast<float>(fleets));
          total += fleets;
        }
      }
      ++left_[size];
    }
    return total;
  }

  double count_the_rest(Bits taken, double weight) {
    for (const int size : sizes_) {
      if (left_[size] == 0) continue;
      const float places = count_places(untried_ & ~taken, size);
      for (int ship = 0; ship < left_[size]; ++ship) {
        weight *= places;
        for (int other = 1; other <= size; ++other) {
          for (int pairs = other == size ? ship : left_[other]; pairs > 0; --pairs)
            weight *= apart_[size][other];
        }
      }
    }
    for (const int size : sizes_) unharmed_[size] += static_cast<float>(weight * left_[size]);
    return weight;
  }

  // Each place of a ship that was not hit, by the chance that the other ships leave it free.
  void spread_unharmed(int size, float scale, CellMap& chances) const {
    Presence others;
    float crowd = 0;
    for (const int other : sizes_) {
      const float ships = unharmed_[other] * (other == size ? 1 - 1.0F / afloat_[size] : 1);
      if (ships > 0) others.add(alone_[other], ships);
      crowd += ships;
    }
    const float both = crowd > 1 ? (crowd - 1) / (2 * crowd) : 0;  // gives back what two met at once
    constexpr float least = 1e-6F;
    float total = 0;
    for_each_line(untried_, size, [&](const Line& line) {
      const float met = crowd > 0 ? others.chance_to_meet(line) : 0;
      float weight = line.weight * std::max(least, 1 - met + both * met * met);
      if (hits_ != 0) weight *= std::max(least, 1 - wounded_.chance_to_meet(line) * scale);
      for (int part = 0; part < size; ++part) chances[line.start + part * line.step] += weight;
      total += weight;
    });
    const float share = unharmed_[size] / total;
    for (float& chance : chances) chance *= share;
  }

  Bits untried_;
  Bits hits_;
  float rim_weight_;
  int work_left_ = 100'000;
  std::vector<int> sizes_;  // each once
  BySize<int> afloat_{};
  BySize<int> left_{};             // not yet put over a hit
  BySize<Presence> alone_;         // of one ship that was not hit, were there no others
  BySize<BySize<float>> apart_{};  // the chance that two such ships do not meet; the larger comes first
  BySize<float> unharmed_{};       // how many ships are expected not to have been hit
  Presence wounded_;
};

}  // namespace

std::optional<CountedOdds> count_odds(const Knowledge& known, float rim_weight) {
  return Counter(known, rim_weight).odds();
}

std::optional<CountedOdds> count_odds_warily(const Knowledge& known) {
  // One opponent in a hundred is taken to put about nine ships in ten along the rim.
  constexpr double rim_lovers = 0.01;
  constexpr float rim_weight = 50;
  static const double head_start = [] {
    const Knowledge start = Knowledge::at_start(game::duel);
    return count_odds(start, rim_weight)->fleets / count_odds(start)->fleets;
  }();

  auto odds = count_odds(known);
  const auto on_rim = odds ? count_odds(known, rim_weight) : std::nullopt;
  if (!on_rim) return odds;
  double ratio = rim_lovers / (1 - rim_lovers) * on_rim->fleets / odds->fleets / head_start;
  for (const game::Ship ship : known.sunk) ratio *= (bits_of(ship) & ~rim) == 0 ? rim_weight : 1;

  const auto belief = static_cast<float>(ratio / (1 + ratio));
  odds->rim_belief = belief;
  const auto blend = [belief](CellMap& usual, const CellMap& other) {
    for (int cell = 0; cell < most_cells; ++cell) usual[cell] += belief * (other[cell] - usual[cell]);
  };
  blend(odds->hit, on_rim->hit);
  blend(odds->wounded, on_rim->wounded);
  for (int size = 1; size <= longest_ship; ++size) blend(odds->unharmed[size], on_rim->unharmed[size]);
  return odds;
}

}  // namespace naval::bot
