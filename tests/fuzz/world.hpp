// The real server, in this process, for the targets that talk to one.
#pragma once

#include <atomic>

#include "naval/bench/child.hpp"
#include "naval/server/server.hpp"

namespace naval::fuzz {

class World {
 public:
  // A server takes a hundred times longer to start than an input to run, so inputs share one for a while.
  static World& next();

  World();

  Descriptor dial_text() const;
  Descriptor dial_control() const;
  const server::Server::Ports& ports() const { return server_.ports(); }
  void skip(Seconds time);

 private:
  struct SkippingClock final : Clock {
    Instant now() const override { return Clock::now() + Seconds(skipped); }
    Timestamp timestamp() const override { return Clock::timestamp() + Seconds(skipped); }
    Instant::duration sleep_for(Instant::duration wanted) const override {
      return std::min<Instant::duration>(wanted, Millis(5));
    }

    std::atomic<std::int64_t> skipped = 0;
  };

  bench::ScratchFolder scratch_;
  SkippingClock clock_;
  server::Server server_;
};

// Sends the bytes, closes that side, and returns all that comes until the server closes too.
std::string say_all(const Descriptor& socket, std::string_view bytes);

// For every line of the text protocol. True if it ends a reply.
bool check_text_line(std::string_view line);

}  // namespace naval::fuzz
