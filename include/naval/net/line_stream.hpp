#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "naval/net/connection.hpp"
#include "naval/net/line_splitter.hpp"
#include "naval/net/throttle.hpp"

namespace naval::net {

// A client that sends and is sent whole lines, whatever frames them.
class LineStream {
 public:
  explicit LineStream(std::shared_ptr<Connection> connection) : connection_(std::move(connection)) {}
  virtual ~LineStream() = default;

  // For the connection's own thread. None at the end of input, and once the connection is closing. It keeps
  // to the rate limit, and dismisses a client whose line is too long.
  virtual std::optional<std::string> read_line() = 0;

  // For any thread, as Connection's are. `lines` are whole, each with its LF, and may be none.
  virtual void send(std::string_view lines) = 0;
  virtual void release(std::string_view lines) = 0;
  virtual void close(std::string_view lines) = 0;

  Connection& connection() const { return *connection_; }

 private:
  std::shared_ptr<Connection> connection_;
};

// Lines straight on a socket.
class PlainLineStream final : public LineStream {
 public:
  PlainLineStream(std::shared_ptr<Connection> connection, int lines_per_second)
      : LineStream(std::move(connection)), throttle_(lines_per_second) {}

  std::optional<std::string> read_line() override;
  void send(std::string_view lines) override { connection().send(lines); }
  void release(std::string_view lines) override { connection().release(lines); }
  void close(std::string_view lines) override { connection().close(lines); }

  // `read_line` in its two steps, for a thread that waits for more than input.
  std::optional<std::string> buffered_line();
  void receive();
  bool input_ended() const { return input_ended_; }
  bool overflowed() const { return splitter_.overflowed(); }

 private:
  Throttle throttle_;
  LineSplitter splitter_;
  std::array<char, 256> buffer_{};  // small, since ten thousand connections have one each
  std::string_view unread_;
  bool input_ended_ = false;
};

}  // namespace naval::net
