#pragma once

#include <optional>

#include "endpoint.hpp"
#include "naval/client/session.hpp"

namespace naval::client {

// Carries a session's bytes, and connects again when the link breaks.
class Connection {
 public:
  // Throws if the first attempt fails.
  Connection(Endpoint& endpoint, Session& session, Language language);

  // Serves the session until something happens, for a fraction of a second at most. True if `input` can be
  // read; -1 is for no input.
  bool wait(int input = -1);

  // Until the session ends, or a signal asks the program to stop.
  bool alive() const;
  const Endpoint& endpoint() const { return endpoint_; }

 private:
  void open();
  void reopen();
  void drop();

  Endpoint& endpoint_;
  Session& session_;
  Language language_;
  std::optional<Link> link_;
  Instant last_heard_;
  std::optional<Instant> down_since_;
  Instant next_attempt_;
  Millis retry_pause_{};
};

}  // namespace naval::client
