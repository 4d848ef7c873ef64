#pragma once

#include <optional>
#include <string>

#include "canvas.hpp"
#include "naval/base/language.hpp"

struct screen;

namespace naval::client {

// The only part that knows of ncurses. It puts the terminal back as it found it, also after a crash.
class Terminal {
 public:
  // Whether input and output are both a terminal, and one that can move its cursor.
  static bool available();

  explicit Terminal(Language language);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  int columns() const;
  int rows() const;

  // In the middle, if the terminal is larger.
  void show(const Canvas& canvas);
  static void ring();
  // None if no key is waiting. A click is counted from the corner of the canvas last shown.
  std::optional<Key> read_key();

 private:
  void choose_colours();
  Key read_mouse() const;
  Key read_escape();
  Key read_character(int first_byte);

  screen* screen_ = nullptr;
  bool utf8_ = false;
  std::vector<unsigned> attributes_;  // by style
  int left_ = 0;
  int top_ = 0;
};

}  // namespace naval::client
