#pragma once

#include <string>
#include <string_view>

#include "naval/base/text.hpp"
#include "naval/game/cell.hpp"

namespace naval::client {

// A key that was pressed, or what a click stands for.
struct Key {
  enum class Kind {
    none,
    character,
    enter,
    escape,
    backspace,
    tab,
    back_tab,
    up,  // these two are also the wheel, at `x` and `y`
    down,
    left,
    right,
    home,
    end,
    page_up,
    page_down,
    help,
    click,  // at `x` and `y`, until the canvas makes it one of the others
    row,    // a click on row `y` of a list
    cell,   // a click on a board
  };

  static Key typed(std::string_view text) { return {Kind::character, std::string(text)}; }
  static Key on(game::Cell cell) { return {.kind = Kind::cell, .x = cell.col, .y = cell.row}; }

  bool is(Kind other) const { return kind == other; }
  // In either letter case.
  bool is(char letter) const { return kind == Kind::character && lower(text) == std::string(1, letter); }
  bool leaves() const { return is(Kind::escape) || is('q'); }
  int rightward() const { return is(Kind::right) ? 1 : is(Kind::left) ? -1 : 0; }
  int downward() const { return is(Kind::down) ? 1 : is(Kind::up) ? -1 : 0; }
  game::Cell cell() const { return {y, x}; }
  bool operator==(const Key&) const = default;

  Kind kind = Kind::none;
  std::string text;
  int x = 0;
  int y = 0;
};

}  // namespace naval::client
