#pragma once

#include "naval/hall/link.hpp"
#include "naval/net/line_stream.hpp"

namespace naval::protocol {

// All that a classic client is sent: the hall's events as maps and prompts, and errors in step with them.
class ClassicLink final : public hall::Link {
 public:
  enum class Door { classic, text };

  // One that came by the text door keeps back all that it has to say until `open`.
  ClassicLink(std::shared_ptr<net::LineStream> stream, Door door)
      : stream_(std::move(stream)), door_(door), open_(door == Door::classic) {}

  void open();
  // For the debug log, in which a student can see what their client really sent and got.
  void name_player(std::string name);
  void log_received(std::string_view line);

  bool wants_scene() const override { return true; }
  void deliver(hall::Deliveries deliveries) override;
  void dismiss(hall::Dismissal why) override;
  std::string address() const override { return stream_->connection().peer().text(); }

  // One `erro` line, and in a round the prompt again.
  void complain(std::string_view reason);
  void turn_away(std::string_view reason);

  // None until it has been seated.
  MatchId match();
  // The round that the client was last asked for, or 0 before the start.
  int round();
  // Waits until it is asked for a later one. False once the connection is closing.
  bool wait_for_round_after(int round);
  // Rings as it is seated, as the first round begins, and when the connection is closed from here.
  const net::Bell& bell() const { return bell_; }

 private:
  void tell(const hall::Delivery& delivery) REQUIRES(mutex_);
  void tell_unseated(const hall::Delivery& delivery) REQUIRES(mutex_);
  void draw(const std::string& map) REQUIRES(mutex_);
  void say(std::string_view lines) REQUIRES(mutex_);
  void say_last(std::string_view lines) REQUIRES(mutex_);
  void flush() REQUIRES(mutex_);
  void log_lines(std::string_view direction, std::string_view lines) const REQUIRES(mutex_);

  std::shared_ptr<net::LineStream> stream_;
  const Door door_;
  net::Bell bell_;
  Mutex mutex_;
  Condition changed_;
  bool open_ GUARDED_BY(mutex_);
  bool said_last_ GUARDED_BY(mutex_) = false;
  std::string unsent_ GUARDED_BY(mutex_);
  std::string player_ GUARDED_BY(mutex_);
  MatchId match_ GUARDED_BY(mutex_){};  // once it has been sent its first map
  int round_ GUARDED_BY(mutex_) = 0;
};

}  // namespace naval::protocol
