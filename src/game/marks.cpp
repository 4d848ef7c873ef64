#include "naval/game/marks.hpp"

namespace naval::game {

char drawn_mark(const View& view, const Board& board, Cell cell, const Layout* revealed) {
  const char mark = board.mark(cell);
  if (mark != '.') return mark;
  if (!view.rules().touch && board.sunk.overlaps(CellSet{cell}.with_neighbours())) return ':';
  if (revealed == nullptr) return mark;
  for (Seat seat = 0; seat < std::ssize(revealed->fleets); ++seat) {
    if (board.owner.value_or(seat) == seat && cells_of(revealed->fleets[seat]).contains(cell)) return 'o';
  }
  return revealed->bombs.contains(cell) ? '@' : mark;
}

}  // namespace naval::game
