#include "simple.hpp"

#include "bitboard.hpp"
#include "naval/game/ships.hpp"

namespace naval::bot {
namespace {

game::Cell one_of_the_first(std::initializer_list<Bits> choices, game::CellSet fresh, Random& random) {
  for (const Bits choice : choices) {
    const game::CellSet cells = fresh & cells_at(choice);
    if (!cells.empty()) return game::random_cell(cells, random);
  }
  return game::random_cell(fresh, random);
}

// The hits on ships that may have more cells.
Bits wounds(const game::View& view) {
  const game::Board& board = view.target_of(view.viewer().value());
  return bits_of(board.hits - board.sunk);
}

// In melee nothing is said to sink, but every ship has two cells: a hit is spent once its seat was hit next
// door.
Bits unpaired_hits(const game::View& view) {
  std::vector<Bits> by_seat(view.seats().size());
  for (const game::Event& event : view.history()) {
    if (const auto* shot = std::get_if<game::Shot>(&event)) {
      for (const game::Seat target : shot->targets) by_seat[target] |= bit(index_of(shot->cell));
    }
  }
  Bits unpaired = 0;
  for (std::size_t seat = 0; seat < by_seat.size(); ++seat) {
    if (!view.seats()[seat].out) unpaired |= by_seat[seat] & ~beside(by_seat[seat]);
  }
  return unpaired;
}

// The cells that would make two hits in a row into three.
Bits line_ends(Bits hits) {
  const Bits across = starts_across(hits, 2);
  const Bits down = starts_down(hits, 2);
  return ((across >> 1) & room_across[2]) | ((across & room_across[3]) << 2) | (down >> side) |
         (down << 2 * side);
}

}  // namespace

game::CellSet fresh_cells(const game::View& view) {
  const game::Board& board = view.target_of(view.viewer().value());
  const game::CellSet all = view.rules().grid.cells();
  if (view.rules().pace != game::Rules::Pace::rounds) return all - board.fired_at() - board.own;
  const game::CellSet unbombed = all - board.water - board.hits;
  return unbombed.empty() ? all : unbombed;
}

game::Cell easy_shot(const game::View& view, Random& random) {
  // Even around ships that have sunk.
  const Bits hits = bits_of(view.target_of(view.viewer().value()).hits);
  return one_of_the_first({beside(wounds(view)), beside(hits)}, fresh_cells(view), random);
}

game::Cell normal_shot(const game::View& view, Random& random) {
  const game::CellSet fresh = fresh_cells(view);
  // The colour with less left to try, which is thus the one that it began with.
  constexpr Bits white = diagonals(2, 0);
  const int whites = count(bits_of(fresh) & white);
  const int blacks = fresh.size() - whites;
  const Bits colour = whites == blacks ? bits_of(fresh) : whites < blacks ? white : ~white;
  if (view.rules().pace == game::Rules::Pace::rounds) {
    return one_of_the_first({beside(unpaired_hits(view)), colour}, fresh, random);
  }
  const Bits hits = wounds(view);
  return one_of_the_first({line_ends(hits), beside(hits), colour}, fresh, random);
}

}  // namespace naval::bot
