// The parts that the screens of a match share. Boards are at the top, and two panes of text below them.
#pragma once

#include <optional>
#include <string>

#include "canvas.hpp"
#include "naval/client/words.hpp"

namespace naval::client {

inline constexpr int status_row = 1;
inline constexpr int legend_row = 15;
inline constexpr Area left_panel{1, 2, 37, 13};
inline constexpr Area right_panel{41, 2, 38, 13};

// Below its heading.
Area left_pane(Canvas& canvas, std::string_view title);
Area right_pane(Canvas& canvas, std::string_view title);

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

void draw_board(Canvas& canvas, Area panel, const game::View& view, const game::Board& board,
                const Overlay& overlay);

// Both top panels and the legend. `overlay` goes on the board at which `shooter` fires.
void draw_table(Canvas& canvas, Language language, const Match& match, const game::View& view,
                game::Viewer shooter, const Overlay& overlay);

// The latest of the events, as many as fit.
void draw_log(Canvas& canvas, Area pane, Language language, const Match& match,
              std::span<const game::Event> events);
// The chat, but for its last `scrolled` lines. Returns how many it did leave out, which is never too many.
int draw_said(Canvas& canvas, Area area, const Match& match, int scrolled = 0);
void draw_chat(Canvas& canvas, Language language, const Match& match);
void draw_clock(Canvas& canvas, Language language, const Match& match);

std::string match_title(Language language, const Match& match);

}  // namespace naval::client
