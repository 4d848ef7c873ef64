// The screens that show a match: boards at the top, and two panes of text below them.
#pragma once

#include "screen.hpp"

namespace naval::client {

inline constexpr int status_row = 1;

// Where those parts go, with cells as large as there is room for.
struct Panels {
  Panels(Size room, const game::Rules& rules);

  int legend_row() const { return left.y + left.height; }
  int board_width() const;
  // Each draws the heading, and returns what is below it.
  Area left_pane(Canvas& canvas, std::string_view title) const;
  Area right_pane(Canvas& canvas, std::string_view title) const;

  game::Grid grid;
  Size cell;
  Area left;
  Area right;
  Size whole;
  // A tall board leaves no room for bars, the legend or headings. The right pane is then the rows below the
  // boards, and the left one is the row that a notice takes.
  bool tight = false;

 private:
  bool fit(Size room, Size cells, bool two_boards);
  Area pane(Canvas& canvas, Area panel, std::string_view title) const;
};

class TableScreen : public Screen {
 public:
  using Screen::Screen;

  Size size(Size window) const override { return Panels(window, match().rules).whole; }
  std::vector<std::string> help() const override;

 protected:
  virtual const Match& match() const { return *session_.match(); }
  bool in_tournament() const { return match().tournament != TournamentId{}; }
  // Where `q` leads.
  std::string way_back() const {
    return tr(language_, in_tournament() ? msgid("a key", "standings") : msgid("menu"));
  }
  Panels panels(const Canvas& canvas) const { return {canvas.size(), match().rules}; }
};

}  // namespace naval::client
