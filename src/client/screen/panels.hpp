// The parts that the screens of a match share.
#pragma once

#include <limits>
#include <optional>
#include <string>

#include "board.hpp"
#include "naval/client/words.hpp"
#include "table.hpp"

namespace naval::client {

// Both top panels and the legend. `overlay` goes on the board at which `shooter` fires.
void draw_table(Canvas& canvas, Language language, const Match& match, const game::View& view,
                game::Viewer shooter, const Overlay& overlay);

// The latest of the events, as many as fit. A salvo takes one line.
void draw_log(Canvas& canvas, Area pane, Language language, const Match& match,
              std::span<const game::Event> events);
// The end of the chat: at least `count` lines, if there are so many.
std::vector<Scroller::Line> last_said(const Match& match, int width,
                                      int count = std::numeric_limits<int>::max());
void draw_chat(Canvas& canvas, Language language, const Match& match);
void draw_clock(Canvas& canvas, Language language, const Match& match);

std::string match_title(Language language, const Match& match);

}  // namespace naval::client
