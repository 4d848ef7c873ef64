#pragma once

#include <atomic>

#include "lines.hpp"

namespace naval::protocol {

// Whoever makes requests, as the handlers know them: no socket and no format.
class Client {
 public:
  explicit Client(Style style) : style(style) {}
  virtual ~Client() = default;

  // Until the reply, events may wait to share its packet.
  virtual void gather() {}
  // From any thread.
  virtual void reply(const Reply& reply) = 0;

  std::atomic<Style> style;
};

}  // namespace naval::protocol
