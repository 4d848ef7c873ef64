#pragma once

#include "naval/hall/link.hpp"
#include "naval/net/line_stream.hpp"

namespace naval::protocol {

// All that a classic client is sent: the hall's events as maps and prompts, and errors in step with them.
class ClassicLink final : public hall::Link {
 public:
  explicit ClassicLink(std::shared_ptr<net::LineStream> stream) : stream_(std::move(stream)) {}

  bool wants_scene() const override { return true; }
  void deliver(hall::Deliveries deliveries) override;
  void dismiss(hall::Dismissal why) override;
  std::string address() const override { return stream_->connection().peer().text(); }

  // One `erro` line, and in a round the prompt again.
  void complain(std::string_view reason);
  void turn_away(std::string_view reason);

  // The round that the client was last asked for, or 0 before the start.
  int round();
  // Waits until it is asked for a later one. False once the connection is closing.
  bool wait_for_round_after(int round);
  // Rings as the first round begins, and when the connection is closed from here.
  const net::Bell& bell() const { return bell_; }

 private:
  void tell(const hall::Delivery& delivery) REQUIRES(mutex_);
  void send(const std::string& lines) REQUIRES(mutex_);
  void close(const std::string& lines) REQUIRES(mutex_);

  std::shared_ptr<net::LineStream> stream_;
  net::Bell bell_;
  Mutex mutex_;
  Condition changed_;
  bool greeted_ GUARDED_BY(mutex_) = false;
  int round_ GUARDED_BY(mutex_) = 0;
};

std::string classic_error(std::string_view reason);

// At the debug level, so that a student can see what their client really sent and got.
void log_classic_lines(const net::Connection& connection, std::string_view direction, std::string_view lines);

}  // namespace naval::protocol
