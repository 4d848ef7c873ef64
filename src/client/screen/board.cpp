#include "board.hpp"

#include <algorithm>
#include <array>

#include "naval/client/match.hpp"

namespace naval::client {
namespace {

struct Symbol {
  char mark;
  std::string_view glyph;
  Style style;
  Msgid meaning;
};

constexpr auto symbols = std::to_array<Symbol>({
    {'.', "·", Style::sea, {}},
    {':', ":", Style::shade, msgid("legend", "empty")},
    {'~', "~", Style::water, msgid("legend", "water")},
    {'x', "x", Style::hit, msgid("legend", "hit")},
    {'#', "#", Style::sunk, msgid("legend", "sunk")},
    {'*', "*", Style::bomb, msgid("legend", "bomb")},
    {'+', "■", Style::ship, msgid("legend", "own")},
    {'-', "□", Style::ship_hit, msgid("legend", "own, hit")},
    {'o', "o", Style::revealed, msgid("legend", "ship")},
    {'@', "@", Style::revealed, msgid("legend", "bomb")},
    {'1', "1", Style::hit, msgid("legend", "hit that player")},
});

const Symbol& symbol_of(char mark) {
  const auto found = std::ranges::find(symbols, mark, &Symbol::mark);
  return found == symbols.end() ? symbols.back() : *found;
}

struct Brackets {
  game::CellSet Overlay::*cells;
  std::string_view pair;
  std::optional<Style> style;
};

// A later one covers an earlier.
constexpr auto all_brackets = std::to_array<Brackets>({
    {&Overlay::latest, "><", std::nullopt},
    {&Overlay::advice, "{}", Style::advice},
    {&Overlay::marked, "()", Style::advice},
    {&Overlay::cursor, "[]", Style::aim},
    {&Overlay::clash, "!!", Style::hit},
});

class BoardPainter {
 public:
  BoardPainter(Canvas& canvas, Area panel, Size cells) : canvas_(canvas), panel_(panel), cells_(cells) {}

  Area area_of(game::Cell cell) const {
    return {panel_.x + 2 + cell.col * cells_.width, panel_.y + 2 + cell.row * cells_.height, cells_.width,
            cells_.height};
  }

  void paint(game::Cell cell, std::string_view glyph, Style style) const {
    canvas_.fill(area_of(cell), " ", style);
    canvas_.put(x_of(cell), y_of(cell), glyph, style);
  }

  // Narrow cells share the column between them, so a run of them has one pair.
  void bracket(game::Cell cell, const game::CellSet& all, std::string_view pair,
               std::optional<Style> style) const {
    const auto [glyph, own_style] = canvas_.at(x_of(cell), y_of(cell));
    const Style look = style.value_or(own_style);
    paint(cell, glyph, look);
    const bool joined = narrow() && cell.col > 0 && all.contains({cell.row, cell.col - 1});
    canvas_.put(x_of(cell) - 1, y_of(cell), joined ? " " : pair.substr(0, 1), look);
    canvas_.put(x_of(cell) + 1, y_of(cell), pair.substr(1), look);
  }

  // Over narrow cells there is room for only every other number of two digits.
  void label(game::Cell cell, Style style) const {
    canvas_.put(panel_.x, y_of(cell), game::to_text(cell).substr(0, 1), style);
    const int number = cell.col + 1;
    const bool left_out = narrow() && number > 10 && number % 2 == 1;
    canvas_.put(x_of(cell), panel_.y + 1,
                !left_out             ? std::to_string(number)
                : style == Style::dim ? " "
                                      : "↓",
                style);
  }

 private:
  bool narrow() const { return cells_.width < 3; }
  int x_of(game::Cell cell) const { return area_of(cell).x + (cells_.width - 1) / 2; }
  int y_of(game::Cell cell) const { return area_of(cell).y + (cells_.height - 1) / 2; }

  Canvas& canvas_;
  Area panel_;
  Size cells_;
};

}  // namespace

void draw_board(Canvas& canvas, Area panel, Size cells, const game::View& view, const game::Board& board,
                const Overlay& overlay) {
  const BoardPainter painter(canvas, panel, cells);
  const game::CellSet sea = view.rules().grid.cells();
  for (const game::Cell cell : sea) {
    char mark = mark_of(view, board, cell, overlay.revealed);
    if (mark == '.' && overlay.forbidden.contains(cell)) mark = ':';
    const Symbol& symbol = symbol_of(mark);
    std::string glyph = symbol.mark == mark ? std::string(symbol.glyph) : std::string{mark};
    if (overlay.marked.contains(cell) && (mark == '.' || mark == ':')) glyph = "o";
    painter.paint(cell, glyph, symbol.style);
    if (overlay.clickable) canvas.on_click(painter.area_of(cell), Key::on(cell));
    if (cell.row == 0 || cell.col == 0) painter.label(cell, Style::dim);
  }
  for (const auto& [member, pair, style] : all_brackets) {
    for (const game::Cell cell : overlay.*member & sea) painter.bracket(cell, overlay.*member, pair, style);
  }
  for (const game::Cell cell : overlay.cursor& sea) painter.label(cell, Style::accent);
}

void draw_legend(Canvas& canvas, int legend_row, Language language, const game::View& view, bool revealed) {
  const game::Rules& mode = view.rules();
  const bool in_rounds = mode.pace == game::Rules::Pace::rounds;
  const bool bombs = mode.bombs > 0;
  std::string marks = mode.solitary() ? "~x" : in_rounds ? "~1" : bombs ? "~x#*" : "~x#";
  if (mode.board_each && !mode.touch) marks += ':';
  if (view.viewer() && !mode.solitary()) marks += "+-";
  if (revealed && !in_rounds) marks += bombs ? "o@" : "o";
  const bool crowded = marks.size() > 6;
  int x = 1;
  for (const char mark : marks) {
    const Symbol& symbol = symbol_of(mark);
    x = canvas.put(x, legend_row, crowded ? std::string(symbol.glyph) : fmt::format(" {} ", symbol.glyph),
                   symbol.style);
    x = canvas.put(x + 1, legend_row, tr(language, symbol.meaning), Style::dim) + 2;
  }
}

void draw_shapes(Canvas& canvas, int x, int y, const game::Shapes& fleet) {
  for (const auto* shape = fleet.begin(); shape != fleet.end();) {
    const auto count = std::ranges::count(fleet, *shape);
    if (count > 1) x = canvas.put(x, y, fmt::format("{}×", count), Style::dim);
    const game::Form form =
        std::ranges::min(game::forms_of(*shape), {}, [](const game::Form& each) { return each.box.rows; });
    for (const game::Cell cell : form.cells) canvas.put(x + cell.col, y + cell.row, "■", Style::accent);
    x += form.box.cols + 2;
    shape += count;
  }
}

}  // namespace naval::client
