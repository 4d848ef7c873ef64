// Pictures of a board and of a fleet.
#pragma once

#include "canvas.hpp"
#include "naval/base/language.hpp"
#include "naval/game/view.hpp"

namespace naval::client {

// What is drawn over the cells of a board, each with brackets of its own.
struct Overlay {
  const game::Layout* revealed = nullptr;
  game::CellSet cursor;     // [ ]
  game::CellSet marked;     // ( )
  game::CellSet latest;     // > <
  game::CellSet advice;     // { }
  game::CellSet clash;      // ! !
  game::CellSet forbidden;  // shaded
  bool clickable = false;
};

void draw_board(Canvas& canvas, Area panel, Size cells, const game::View& view, const game::Board& board,
                const Overlay& overlay);
void draw_legend(Canvas& canvas, int legend_row, Language language, const game::View& view, bool revealed);
// Each kind of ship once, after its count, in three rows.
void draw_shapes(Canvas& canvas, int x, int y, const game::Shapes& fleet);

}  // namespace naval::client
