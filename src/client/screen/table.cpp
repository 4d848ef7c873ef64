#include "table.hpp"

#include <algorithm>
#include <array>

namespace naval::client {
namespace {

// A character is about twice as tall as it is wide. With the last, any board fits the least canvas.
constexpr auto cell_sizes = std::to_array<Size>({{9, 4}, {7, 3}, {5, 2}, {4, 1}, {3, 1}});
constexpr Size least_board{30, 10};
constexpr int least_panel_width = 37;
constexpr int rows_besides_board = Canvas::least.height - least_board.height;
constexpr int most_spare_rows = 8;  // they go to the panes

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
  // A panel has a heading, labels above and to the left of its board, and a bar below.
  left = {1, status_row + 1, std::max(least_panel_width, board_width() + 2), board_height + 3};
  right = {left.x + left.width + 3, left.y, (two_boards ? left.width : least_panel_width) + 1, left.height};
  const int least_height = board_height + rows_besides_board;
  whole = {right.x + right.width + 1, std::min(room.height, least_height + most_spare_rows)};
  return whole.width <= room.width && least_height <= room.height;
}

Area Panels::pane(Canvas& canvas, Area panel, std::string_view title) const {
  const int y = legend_row() + 1;
  canvas.heading({panel.x, y, panel.width}, title);
  return {panel.x, y + 1, panel.width, canvas.height() - Screen::footer_height - y - 1};
}

std::vector<std::string> TableScreen::help() const {
  std::vector<std::string> paragraphs = match().mode->words.rules;
  paragraphs.push_back(tr(
      language_, "On a board, [ ] is your aim, ( ) a cell that you have picked, and > < the latest shot."));
  return paragraphs;
}

}  // namespace naval::client
