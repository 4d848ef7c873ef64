#pragma once

#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "key.hpp"

namespace naval::client {

// Colour only ever repeats what a character already says.
enum class Style {
  plain,
  dim,
  strong,
  accent,
  good,
  bad,
  warning,
  bar,
  selected,
  sea,
  shade,
  water,
  hit,
  sunk,
  bomb,
  ship,
  ship_hit,
  revealed,
  aim,
  advice,
};

struct Size {
  int width = 0;
  int height = 0;
};

struct Area {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 1;
};

// One picture of the screen, in memory. Whatever falls outside it is cut off.
class Canvas {
 public:
  static constexpr Size least{80, 24};

  struct Glyph {
    std::string text = " ";  // empty for the second column of a wide character
    Style style = Style::plain;
  };

  explicit Canvas(Size size) : size_(size), glyphs_(static_cast<std::size_t>(size.width) * size.height) {}

  Size size() const { return size_; }
  int width() const { return size_.width; }
  int height() const { return size_.height; }
  const Glyph& at(int x, int y) const { return glyphs_[y * width() + x]; }

  // Returns the column after the text. Text that needs more than `room` columns ends in an ellipsis.
  int put(int x, int y, std::string_view text, Style style = Style::plain,
          int room = std::numeric_limits<int>::max());
  void put_right(int end, int y, std::string_view text, Style style = Style::plain);
  // Returns the row after the text.
  int put_wrapped(Area area, std::string_view text, Style style = Style::plain);
  void fill(Area area, std::string_view glyph, Style style);
  // A title and a line to the end of the area.
  void heading(Area area, std::string_view title);
  void progress(Area area, int part, int whole, Style style, std::string_view glyph = "█");

  void on_click(Area area, Key key) { hot_spots_.emplace_back(area, std::move(key)); }
  Key clicked(int x, int y) const;

 private:
  Size size_;
  std::vector<Glyph> glyphs_;
  std::vector<std::pair<Area, Key>> hot_spots_;
};

// Each character with the marks that sit on it. The text must be valid UTF-8.
std::vector<std::string_view> characters(std::string_view text);
std::vector<std::string> wrap(std::string_view text, int width);

}  // namespace naval::client
