// Sequential importance sampling. Ships are put over the hits first and in the open afterwards, and each
// fleet is weighted by its chance of being dealt over its chance of being drawn here. Draws are independent,
// so there is no chain that could stay stuck in one reading of the hits.
#include "naval/bot/sampler.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "bitboard.hpp"

namespace naval::bot {
namespace {

constexpr int most_turns = 4;  // the T's rotations
constexpr int most_ships_sampled = 11;

using Starts = std::array<Bits, most_turns>;

// A ship's place is its turn and the top left corner of the box around it.
struct Berth {
  Bits cells = 0;
  Bits claimed = 0;  // where no other ship may be
  int size = 0;
};

class Sampler {
 public:
  Sampler(const Knowledge& known, Random& random)
      : known_(known),
        solo_(known.rules == Knowledge::Rules::solo),
        board_(rectangle(known.grid.rows, known.grid.cols)),
        open_(bits_of(known.untried())),
        random_(random.next()) {
    if (solo_) open_ &= ~around(bits_of(known.hits));
    for (const int size : known.afloat) ++wanted_.at(size);
    berths_.reserve(1024);
    for (const game::Cell hit : known.hits) covers_.push_back({bit(index_of(hit)), {}});
    for (int size = 1; size <= longest_ship; ++size) {
      if (wanted_[size] > 0) list_berths(size);
    }
    // Hits with few readings go first, so that the others do not use up the ships that they need.
    std::ranges::stable_sort(covers_, {}, [](const Cover& cover) { return cover.berths.size(); });
  }

  // None at a dead end.
  std::optional<FleetSample::Fleet> draw() {
    Draft draft{.left = wanted_};
    for (const Cover& cover : covers_) {
      if ((draft.claimed & cover.hit) == 0 && !put_over(cover, draft)) return std::nullopt;
    }
    for (int size = longest_ship; size >= 1; --size) {
      while (draft.left[size] > 0) {
        if (!put_in_the_open(size, draft)) return std::nullopt;
      }
    }
    if (solo_) draft.weight /= ways_to_deal(draft);
    return FleetSample::Fleet{draft.cells, draft.weight};
  }

 private:
  using BySize = std::array<int, longest_ship + 1>;

  struct Cover {
    Bits hit;
    std::vector<int> berths;
  };

  struct Draft {
    BySize left;
    Bits cells = 0;
    Bits claimed = 0;
    double weight = 1;
    int placed = 0;
    std::array<Berth*, most_ships_sampled> berths{};

    std::span<Berth*> ships() { return std::span(berths).first(placed); }
    void add(Berth& berth) {
      berths.at(placed++) = &berth;
      cells |= berth.cells;
      claimed |= berth.claimed;
      --left[berth.size];
    }
  };

  bool is_tee(int size) const { return solo_ && size == longest_ship; }
  int turns(int size) const { return is_tee(size) ? most_turns : std::min(size, 2); }

  Starts starts(Bits room, int size) const {
    if (!is_tee(size)) return {starts_across(room, size), starts_down(room, size)};
    const Bits across = starts_across(room, 3);
    const Bits down = starts_down(room, 3);
    return {across & (down >> 1), (across >> 2 * side) & (down >> 1), (across >> side) & down,
            (across >> side) & (down >> 2)};
  }

  Bits shape(int size, int turn) const {
    if (!is_tee(size)) return turn == 0 ? rectangle(1, size) : rectangle(size, 1);
    constexpr Bits across = rectangle(1, 3);
    constexpr Bits down = rectangle(3, 1);
    return Starts{across | (down << 1), (across << 2 * side) | (down << 1), (across << side) | down,
                  (across << side) | (down << 2)}[turn];
  }

  int count_places(Bits room, int size) const {
    const Starts found = starts(room, size);
    int places = 0;
    for (int turn = 0; turn < turns(size); ++turn) places += count(found[turn]);
    return places;
  }

  void list_berths(int size) {
    const Bits hits = bits_of(known_.hits);
    const Starts found = starts(bits_of(known_.untried()) | hits, size);
    for (int turn = 0; turn < turns(size); ++turn) {
      const Bits at_origin = shape(size, turn);
      for_each_index(found[turn], [&](int start) {
        const Bits cells = at_origin << start;
        const Bits claimed = solo_ ? around(cells) : cells;
        const bool ruled_out = solo_ ? (claimed & ~cells & hits) != 0 : (cells & ~hits) == 0;
        if (ruled_out) return;
        const int index = static_cast<int>(berths_.size());
        berth_at_[size][turn][start] = static_cast<std::int16_t>(index);
        berths_.push_back({cells, claimed, size});
        for (Cover& cover : covers_) {
          if ((cells & cover.hit) != 0) cover.berths.push_back(index);
        }
      });
    }
    // The fewer other places a ship has, in the open or over other hits, the likelier it is to be on this
    // one.
    appeal_[size] = 1 / (count_places(open_, size) + 0.5 + 0.4 * count(hits));
  }

  bool put_over(const Cover& cover, Draft& draft) {
    const auto share = [&](const Berth& berth) {
      return (berth.cells & draft.claimed) != 0 ? 0 : draft.left[berth.size] * appeal_[berth.size];
    };
    double total = 0;
    for (const int index : cover.berths) total += share(berths_[index]);
    if (total == 0) return false;
    const double drawn = total * static_cast<double>(random_.next() >> 12) * 0x1p-52;
    double passed = 0;
    for (const int index : cover.berths) {
      Berth& berth = berths_[index];
      passed += share(berth);
      if (passed > drawn) {
        draft.weight *= total / appeal_[berth.size];
        draft.add(berth);
        return true;
      }
    }
    return false;
  }

  bool put_in_the_open(int size, Draft& draft) {
    const Starts found = starts(open_ & ~draft.claimed, size);
    std::array<int, most_turns> places{};
    int total = 0;
    for (int turn = 0; turn < turns(size); ++turn) total += places[turn] = count(found[turn]);
    if (total == 0) return false;
    int drawn = below(total);
    int turn = 0;
    while (drawn >= places[turn]) drawn -= places[turn++];
    draft.add(berths_[berth_at_[size][turn][nth(found[turn], drawn)]]);
    draft.weight *= total;
    return true;
  }

  // The product of the choices that the dealer had, going from the largest ship down, and through equal
  // ships in a random order.
  double ways_to_deal(Draft& draft) {
    std::array<std::array<const Berth*, most_ships_sampled>, longest_ship + 1> of_size;
    BySize filled{};
    for (const Berth* berth : draft.ships()) {
      auto& equals = of_size[berth->size];
      const int last = filled[berth->size]++;
      equals[last] = berth;
      if (last > 0) std::swap(equals[last], equals[below(last + 1)]);
    }
    double ways = 1;
    Bits room = board_;
    for (int size = longest_ship; size >= 1; --size) {
      for (const Berth* berth : std::span(of_size[size]).first(filled[size])) {
        if (room != board_) ways *= count_places(room, size);  // the first choice is the same for all
        room &= ~berth->claimed;
      }
    }
    return ways;
  }

  // Without the divisions of Random::below, and off by less than one part in ten million.
  int below(int bound) { return static_cast<int>(((random_.next() >> 32) * bound) >> 32); }

  const Knowledge& known_;
  bool solo_;
  Bits board_;
  Bits open_;  // where a ship that was not hit can be
  SeededRandom random_;
  BySize wanted_{};
  std::array<double, longest_ship + 1> appeal_{};
  std::vector<Berth> berths_;
  std::array<std::array<std::array<std::int16_t, most_cells>, most_turns>, longest_ship + 1> berth_at_{};
  std::vector<Cover> covers_;
};

}  // namespace

void FleetSample::fit(const Knowledge& known, int fleets, Random& random) {
  const Bits tried = bits_of(known.clear | known.hits);
  const Bits hits = bits_of(known.hits);
  std::erase_if(fleets_, [&](const Fleet& fleet) { return (fleet.cells & tried) != hits; });
  const auto kept = std::ssize(fleets_);
  if (kept >= fleets * 7 / 8) return;  // a small batch could not be weighed fairly against the others

  constexpr int most_tries_for_a_fleet = 8;
  Sampler sampler(known, random);
  fleets_.reserve(fleets);
  for (auto tries = most_tries_for_a_fleet * (fleets - kept); tries > 0 && std::ssize(fleets_) < fleets;
       --tries) {
    if (const auto fleet = sampler.draw()) fleets_.push_back(*fleet);
  }
  // Weights have no common scale, so each batch is made to weigh as many equal fleets as it is worth.
  const auto batch = std::span(fleets_).subspan(kept);
  double sum = 0;
  double squares = 0;
  for (const Fleet& fleet : batch) {
    sum += fleet.weight;
    squares += fleet.weight * fleet.weight;
  }
  for (Fleet& fleet : batch) fleet.weight *= sum / squares;
}

CellMap FleetSample::odds(const Knowledge& known) const {
  CellMap odds{};
  const Bits untried = bits_of(known.untried());
  if (fleets_.empty()) {  // every try ran into a dead end, so all that is known is how many pieces are left
    int pieces = -known.hits.size();
    for (const int size : known.afloat) pieces += size;
    for_each_index(untried, [&](int cell) { odds[cell] = 1.0F * pieces / count(untried); });
    return odds;
  }
  std::array<double, most_cells> sums{};
  double total = 0;
  for (const Fleet& fleet : fleets_) {
    for_each_index(fleet.cells & untried, [&](int cell) { sums[cell] += fleet.weight; });
    total += fleet.weight;
  }
  for (int cell = 0; cell < most_cells; ++cell) odds[cell] = static_cast<float>(sums[cell] / total);
  return odds;
}

CellMap sample_odds(const Knowledge& known, int fleets, Random& random) {
  FleetSample sample;
  sample.fit(known, fleets, random);
  return sample.odds(known);
}

game::Cell best_of(const CellMap& scores, game::CellSet among) {
  int best = lowest(bits_of(among));
  for_each_index(bits_of(among), [&](int cell) {
    if (scores[cell] > scores[best]) best = cell;
  });
  return cell_at(best);
}

}  // namespace naval::bot
