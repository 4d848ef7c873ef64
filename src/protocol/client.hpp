#pragma once

#include <atomic>

#include "lines.hpp"
#include "naval/net/line_stream.hpp"
#include "naval/push/pusher.hpp"

namespace naval::protocol {

// A request as the debug log may show it: its arguments could hold a fleet, a code or a password.
struct Asked {
  std::string player;
  MatchId match{};
  std::string_view command;
};

// Whoever makes requests, as the handlers know them: no socket and no format.
class Client {
 public:
  explicit Client(Style style) : style(style) {}
  virtual ~Client() = default;

  // Until the reply, events may wait to share its packet.
  virtual void gather() {}
  // From any thread. Shots in several matches may be awaiting theirs, so a reply names the match that its
  // request did, if any.
  virtual void reply(const Reply& reply, MatchId addressed) = 0;
  // For another protocol to take over. None if its lines are not straight on a socket.
  virtual std::shared_ptr<net::PlainLineStream> plain_stream() const { return nullptr; }

  std::function<void()> sequel;  // serves the connection after a reply that is a `handover`
  std::atomic<Style> style;
  const push::Pusher* pusher = nullptr;  // if the server has Web Push
};

}  // namespace naval::protocol
