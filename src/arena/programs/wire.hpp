#pragma once

#include <array>

#include "naval/base/clock.hpp"
#include "naval/base/files.hpp"
#include "naval/net/line_splitter.hpp"

namespace naval::arena {

// The longest that a job waits for one thing before it looks at the others.
inline constexpr Millis glance{10};

// A program's connection, as lines. What is sent gathers until `flush`, so a move takes one write.
class Wire {
 public:
  explicit Wire(Descriptor socket);
  Wire(const Wire&) = delete;

  int descriptor() const { return socket_.get(); }
  // All that was received has been taken, and more may come.
  bool wants_input() const { return !ended_ && !held_ && unread_.empty(); }
  // Waits a `glance` at most. False if nothing happened.
  bool receive();
  std::optional<std::string> next_line();
  void put_back(std::string line) { held_ = std::move(line); }
  bool holds_a_line() const { return held_.has_value(); }

  void send(std::string_view lines) { unsent_ += lines; }
  void flush();
  void close();

  bool done() const { return ended_ && !held_ && unread_.empty(); }
  // It sent too long a line, or does not read.
  bool flooded() const;

 private:
  Descriptor socket_;
  net::LineSplitter splitter_;
  std::array<char, 4096> buffer_{};
  std::string_view unread_;
  std::optional<std::string> held_;
  std::string unsent_;
  bool unanswered_ = false;
  bool ended_ = false;
};

}  // namespace naval::arena
