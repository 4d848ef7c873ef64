// The parts that the screens of a match share.
#pragma once

#include <limits>
#include <optional>
#include <string>

#include "naval/client/words.hpp"
#include "table.hpp"

namespace naval::client {

// What is drawn over the cells of a board, each with brackets of its own.
struct Overlay {
  const game::Layout* revealed = nullptr;
  game::CellSet cursor;  // [ ]
  game::CellSet marked;  // ( )
  game::CellSet latest;  // > <
  game::CellSet advice;  // { }
  game::CellSet clash;   // ! !
  bool clickable = false;
};

void draw_board(Canvas& canvas, Area panel, Size cells, const game::View& view, const game::Board& board,
                const Overlay& overlay);

// Both top panels and the legend. `overlay` goes on the board at which `shooter` fires.
void draw_table(Canvas& canvas, Language language, const Match& match, const game::View& view,
                game::Viewer shooter, const Overlay& overlay);

// The latest of the events, as many as fit.
void draw_log(Canvas& canvas, Area pane, Language language, const Match& match,
              std::span<const game::Event> events);
// The end of the chat: at least `count` lines, if there are so many.
std::vector<Scroller::Line> last_said(const Match& match, int width,
                                      int count = std::numeric_limits<int>::max());
void draw_chat(Canvas& canvas, Language language, const Match& match);
void draw_clock(Canvas& canvas, Language language, const Match& match);

std::string match_title(Language language, const Match& match);

}  // namespace naval::client
