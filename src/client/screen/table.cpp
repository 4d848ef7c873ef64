#include "table.hpp"

#include <algorithm>
#include <array>

#include "naval/client/words.hpp"

namespace naval::client {
namespace {

// A character is about twice as tall as it is wide. With the last, any board fits the least canvas.
constexpr auto cell_sizes = std::to_array<Size>({{9, 4}, {7, 3}, {5, 2}, {4, 1}, {3, 1}, {2, 1}});
constexpr Size least_board{30, 10};
constexpr int least_panel_width = 37;
constexpr int rows_besides_board = Canvas::least.height - least_board.height;
constexpr int most_spare_rows = 8;    // they go to the panes
constexpr int most_missing_rows = 2;  // and come from them

}  // namespace

Panels::Panels(Size room, const game::Rules& rules) : grid(rules.grid) {
  for (const Size cells : cell_sizes) {
    if (fit(room, cells, rules.board_each)) break;
  }
}

int Panels::board_width() const {
  return std::max(least_board.width, cell.width * grid.cols);
}

bool Panels::fit(Size room, Size cells, bool two_boards) {
  cell = cells;
  const int board_height = std::max(least_board.height, cell.height * grid.rows);
  const int least_height = board_height + rows_besides_board;
  tight = least_height - most_missing_rows > room.height;
  // A panel has a heading, labels above and to the left of its board, and a bar below.
  left = {1, status_row + 1, std::max(least_panel_width, board_width() + 2), board_height + (tight ? 2 : 3)};
  right = {left.x + left.width + 3, left.y, (two_boards ? left.width : least_panel_width) + 1, left.height};
  // Twelve columns keep their brackets, at the cost of the margins.
  if (cell.width == 3 && right.x + right.width + 1 > room.width) --right.x, --right.width;
  whole = {right.x + right.width + 1, std::min(room.height, least_height + most_spare_rows)};
  return whole.width <= room.width && (least_height <= room.height || cell.height == 1);
}

Area Panels::left_pane(Canvas& canvas, std::string_view title) const {
  return tight ? Area{1, canvas.height() - Screen::footer_height, canvas.width() - 2}
               : pane(canvas, left, title);
}

Area Panels::right_pane(Canvas& canvas, std::string_view title) const {
  if (!tight) return pane(canvas, right, title);
  return {1, legend_row(), canvas.width() - 2, canvas.height() - Screen::footer_height - legend_row()};
}

Area Panels::pane(Canvas& canvas, Area panel, std::string_view title) const {
  const int y = legend_row() + 1;
  canvas.heading({panel.x, y, panel.width}, title);
  return {panel.x, y + 1, panel.width, canvas.height() - Screen::footer_height - y - 1};
}

std::vector<std::string> TableScreen::help() const {
  std::vector<std::string> paragraphs = rules_of(language_, match());
  paragraphs.push_back(tr(
      language_, "On a board, [ ] is your aim, ( ) a cell that you have picked, and > < the latest shot."));
  if (match().rules.board_each)
    paragraphs.push_back(
        tr(language_, "~ is water, x a hit, # a sunk ship, and : a cell where no ship can be."));
  return paragraphs;
}

}  // namespace naval::client
