#pragma once

#include <atomic>

#include "lines.hpp"
#include "naval/push/pusher.hpp"

namespace naval::protocol {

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

  std::atomic<Style> style;
  const push::Pusher* pusher = nullptr;  // if the server has Web Push
};

}  // namespace naval::protocol
