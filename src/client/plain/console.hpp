#pragma once

#include <termios.h>

#include <optional>
#include <string>
#include <string_view>

namespace naval::client {

// Standard input and output, a line at a time, with no cursor movement.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  // Whether somebody is typing, as against a pipe or a file.
  bool interactive() const { return interactive_; }
  bool output_failed() const;

  void print(std::string_view line);
  // Does nothing if that prompt is already the last thing shown.
  void prompt(const std::string& text);
  // Finishes the prompt's line. Input from a pipe is shown there, so that the output reads as a transcript.
  void answered(std::string_view shown);
  void hide_typing(bool hidden);

  // Call only when standard input is ready to be read.
  void read();
  // The next whole line, which stays the next until it is dropped.
  std::optional<std::string> peek() const;
  void drop_line();
  bool exhausted() const { return closed_ && unread_.empty(); }

 private:
  bool interactive_;
  std::string open_prompt_;
  std::string unread_;
  bool closed_ = false;
  std::optional<termios> before_hiding_;
};

}  // namespace naval::client
