// Lines over WebSocket (RFC 6455): a text message holds one or more whole lines.
#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "naval/net/http.hpp"
#include "naval/net/line_stream.hpp"

struct wslay_event_context;

namespace naval::net {

// 101 if the request may open a WebSocket, else the refusal. A browser's page must come from the host that
// it asks for, or from one of `allowed_origins`.
HttpResponse answer_websocket_handshake(const HttpRequest& request,
                                        const std::vector<std::string>& allowed_origins);

// For a connection's `LastWords`: these lines, and the frame that closes.
std::string websocket_farewell(std::string_view lines, Farewell why);

class WebSocketLineStream final : public LineStream {
 public:
  // Proxies close a tunnel that stays silent, commonly after 30 or 60 seconds.
  static constexpr Seconds usual_ping_interval{20};
  // Behind a proxy, TCP keepalive only finds out whether the proxy is alive.
  static constexpr int most_unanswered_pings = 4;

  // `unread` is what came after the handshake's head.
  WebSocketLineStream(std::shared_ptr<Connection> connection, std::string unread, int lines_per_second,
                      Millis ping_interval = usual_ping_interval);

  std::optional<std::string> read_line() override;
  void send(std::string_view lines) override;
  void release(std::string_view lines) override;
  void close(std::string_view lines) override;

  // Answers the client's close frame. For the connection's own thread, once every line has had its reply.
  void finish();

 private:
  struct Callbacks;

  bool await_input();
  void decode();
  void take_text(std::string_view text);

  // wslay's context only reads, and answers control frames, so the connection's own thread is its one user.
  std::unique_ptr<wslay_event_context, void (*)(wslay_event_context*)> context_;
  Throttle throttle_;
  Millis ping_interval_;
  std::string unread_;
  std::string control_frames_;  // to be sent
  LineSplitter splitter_;
  std::deque<std::string> lines_;
  bool in_text_frame_ = false;
};

}  // namespace naval::net
