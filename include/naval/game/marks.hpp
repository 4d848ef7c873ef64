#pragma once

#include "naval/game/view.hpp"

namespace naval::game {

// A cell as it is drawn for a person: Board::mark, but with `:` beside a sunk ship that no other may touch,
// and with `o` for a ship and `@` for a bomb that only the revealed layout shows.
char drawn_mark(const View& view, const Board& board, Cell cell, const Layout* revealed);

}  // namespace naval::game
