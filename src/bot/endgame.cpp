#include "naval/bot/endgame.hpp"

#include <algorithm>

#include "bitboard.hpp"

namespace naval::bot {
namespace {

// A bit for each place of the ship. With one ship left a sinking tells nothing new, so the places that are
// still possible are the whole state of the game.
using Places = std::uint16_t;

class Endgame {
 public:
  Endgame(const std::array<Places, most_cells>& on_cell, int places) : misses_(std::size_t{1} << places) {
    std::ranges::copy_if(on_cell, std::back_inserter(shots_), [](Places covered) { return covered != 0; });
    std::ranges::sort(shots_);
    shots_.erase(std::unique(shots_.begin(), shots_.end()), shots_.end());
  }

  // Summed over the places. A sure hit costs nothing, whenever it is taken.
  int misses_after(Places possible, Places shot) {
    const Places missed = possible & ~shot;
    return count(missed) + fewest_misses(missed) + fewest_misses(possible & shot);
  }

  int fewest_misses(Places possible) {
    if ((possible & (possible - 1)) == 0) return 0;
    if (misses_[possible] != 0) return misses_[possible];
    int fewest = most_cells * most_cells;
    for (const Places shot : shots_) {
      const Places hit = possible & shot;
      if (hit != 0 && hit != possible) fewest = std::min(fewest, misses_after(possible, shot));
    }
    return misses_[possible] = static_cast<std::uint8_t>(fewest);
  }

 private:
  std::vector<Places> shots_;
  std::vector<std::uint8_t> misses_;  // by set of places; 0 until worked out
};

}  // namespace

game::CellSet best_last_shots(const Knowledge& known) {
  constexpr int most_places = 12;  // the work doubles with each
  if (known.afloat.size() != 1 || known.afloat.front() == 1) return {};
  const int size = known.afloat.front();
  const Bits untried = bits_of(known.untried());
  const Bits hits = bits_of(known.hits);

  std::array<Places, most_cells> on_cell{};
  int places = 0;
  const auto list = [&](Bits starts, Bits shape) {
    for_each_index(starts, [&](int start) {
      const Bits ship = shape << start;
      if ((hits & ~ship) != 0 || ++places > most_places) return;
      for_each_index(ship & untried, [&](int cell) { on_cell[cell] |= 1 << (places - 1); });
    });
  };
  list(starts_across(untried | hits, size), rectangle(1, size));
  list(starts_down(untried | hits, size), rectangle(size, 1));
  if (places > most_places) return {};

  Endgame endgame(on_cell, places);
  const Places all = (1 << places) - 1;
  game::CellSet best;
  for (int cell = 0; cell < most_cells; ++cell) {
    if (on_cell[cell] == 0) continue;
    if (on_cell[cell] == all) return {cell_at(cell)};
    if (endgame.misses_after(all, on_cell[cell]) == endgame.fewest_misses(all)) best.add(cell_at(cell));
  }
  return best;
}

}  // namespace naval::bot
