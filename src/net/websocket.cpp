#include "naval/net/websocket.hpp"

#include <wslay/wslay.h>

#include <algorithm>
#include <array>
#include <new>

namespace naval::net {
namespace {

// One whole frame. It needs no connection's context, so any thread may make one.
std::string websocket_frame(wslay_opcode opcode, std::string_view payload) {
  std::string frame;
  const wslay_frame_callbacks callbacks{
      .send_callback = [](const std::uint8_t* data, std::size_t size, int /*flags*/, void* into) -> ssize_t {
        static_cast<std::string*>(into)->append(reinterpret_cast<const char*>(data), size);
        return static_cast<ssize_t>(size);
      }};
  frame.reserve(payload.size() + 10);  // the longest header, so that nothing throws through wslay
  wslay_frame_context_ptr context = nullptr;
  if (wslay_frame_context_init(&context, &callbacks, &frame) != 0) throw std::bad_alloc();
  wslay_frame_iocb parts{.fin = 1,
                         .opcode = static_cast<std::uint8_t>(opcode),
                         .payload_length = payload.size(),
                         .data = reinterpret_cast<const std::uint8_t*>(payload.data()),
                         .data_length = payload.size()};
  wslay_frame_send(context, &parts);
  wslay_frame_context_free(context);
  return frame;
}

std::string text_frame(std::string_view lines) {
  return lines.empty() ? "" : websocket_frame(WSLAY_TEXT_FRAME, lines);
}

std::string close_frame(wslay_status_code status) {
  const std::string code{static_cast<char>(status >> 8), static_cast<char>(status & 0xFF)};
  return websocket_frame(WSLAY_CONNECTION_CLOSE, code);
}

}  // namespace

std::string websocket_farewell(std::string_view lines, Farewell why) {
  const wslay_status_code status = why == Farewell::shutdown   ? WSLAY_CODE_GOING_AWAY
                                   : why == Farewell::too_long ? WSLAY_CODE_MESSAGE_TOO_BIG
                                                               : WSLAY_CODE_POLICY_VIOLATION;
  return text_frame(lines) + close_frame(status);
}

struct WebSocketLineStream::Callbacks {
  static WebSocketLineStream& of(void* stream) { return *static_cast<WebSocketLineStream*>(stream); }

  static ssize_t read(wslay_event_context* context, std::uint8_t* into, std::size_t room, int /*flags*/,
                      void* stream) {
    std::string& unread = of(stream).unread_;
    if (unread.empty()) {
      wslay_event_set_error(context, WSLAY_ERR_WOULDBLOCK);
      return -1;
    }
    const std::size_t count = std::min(room, unread.size());
    std::copy_n(unread.begin(), count, into);
    unread.erase(0, count);
    return static_cast<ssize_t>(count);
  }

  static ssize_t write(wslay_event_context* /*context*/, const std::uint8_t* data, std::size_t size,
                       int /*flags*/, void* stream) {
    of(stream).control_frames_.append(reinterpret_cast<const char*>(data), size);
    return static_cast<ssize_t>(size);
  }

  static void frame_begins(wslay_event_context* context, const wslay_event_on_frame_recv_start_arg* frame,
                           void* stream) {
    of(stream).in_text_frame_ =
        frame->opcode == WSLAY_TEXT_FRAME || frame->opcode == WSLAY_CONTINUATION_FRAME;
    if (frame->opcode != WSLAY_BINARY_FRAME) return;
    wslay_event_queue_close(context, WSLAY_CODE_UNSUPPORTED_DATA, nullptr, 0);
    wslay_event_shutdown_read(context);
  }

  static void chunk(wslay_event_context* /*context*/, const wslay_event_on_frame_recv_chunk_arg* chunk,
                    void* stream) {
    if (!of(stream).in_text_frame_) return;
    of(stream).take_text({reinterpret_cast<const char*>(chunk->data), chunk->data_length});
  }

  static void message_ends(wslay_event_context* /*context*/, const wslay_event_on_msg_recv_arg* message,
                           void* stream) {
    if (message->opcode == WSLAY_TEXT_FRAME) of(stream).take_text("\n");
  }
};

WebSocketLineStream::WebSocketLineStream(std::shared_ptr<Connection> connection, std::string unread,
                                         int lines_per_second, Millis ping_interval)
    : LineStream(std::move(connection)),
      context_(nullptr, wslay_event_context_free),
      throttle_(lines_per_second),
      ping_interval_(ping_interval),
      unread_(std::move(unread)) {
  const wslay_event_callbacks callbacks{.recv_callback = Callbacks::read,
                                        .send_callback = Callbacks::write,
                                        .on_frame_recv_start_callback = Callbacks::frame_begins,
                                        .on_frame_recv_chunk_callback = Callbacks::chunk,
                                        .on_msg_recv_callback = Callbacks::message_ends};
  wslay_event_context* context = nullptr;
  if (wslay_event_context_server_init(&context, &callbacks, this) != 0) throw std::bad_alloc();
  context_.reset(context);
  // Text goes to the splitter as it comes, so a message's length costs no memory and only a line's is
  // limited.
  wslay_event_config_set_no_buffering(context, 1);
}

std::optional<std::string> WebSocketLineStream::read_line() {
  while (!connection().closing()) {
    if (!lines_.empty()) {
      std::string line = std::move(lines_.front());
      lines_.pop_front();
      throttle_.admit(connection().pace);
      return line;
    }
    if (splitter_.overflowed()) {
      connection().dismiss(Farewell::too_long);
    } else if (wslay_event_want_read(context_.get()) != 0 && (!unread_.empty() || await_input())) {
      decode();
    } else {
      break;
    }
  }
  return std::nullopt;
}

void WebSocketLineStream::finish() {
  connection().close(control_frames_);
}

bool WebSocketLineStream::await_input() {
  for (int pings = 0; connection().wait({.longest = ping_interval_}) == Connection::Ready::timeout; ++pings) {
    if (pings == most_unanswered_pings) {
      connection().close(close_frame(WSLAY_CODE_GOING_AWAY));
      return false;
    }
    connection().send(websocket_frame(WSLAY_PING, ""));
  }
  std::array<char, 512> buffer{};
  unread_.assign(buffer.data(), connection().receive(buffer));
  return !unread_.empty();
}

void WebSocketLineStream::decode() {
  const bool failed = wslay_event_recv(context_.get()) != 0;
  if (failed) wslay_event_shutdown_read(context_.get());
  wslay_event_send(context_.get());
  if (wslay_event_want_read(context_.get()) != 0) connection().send(std::exchange(control_frames_, {}));
  // A flood that holds no line is slowed like any other.
  if (lines_.empty()) throttle_.admit(connection().pace);
}

void WebSocketLineStream::take_text(std::string_view text) {
  while (auto line = splitter_.next(text)) lines_.push_back(std::move(*line));
}

void WebSocketLineStream::send(std::string_view lines) {
  connection().send(text_frame(lines));
}

void WebSocketLineStream::release(std::string_view lines) {
  connection().release(text_frame(lines));
}

void WebSocketLineStream::close(std::string_view lines) {
  connection().close(text_frame(lines) + close_frame(WSLAY_CODE_NORMAL_CLOSURE));
}

}  // namespace naval::net
