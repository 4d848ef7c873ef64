#pragma once

#include "naval/hall/rooms.hpp"

namespace naval::hall {

// What is said at a table is stored, with who can hear it, and only then told.
class Chat {
 public:
  static constexpr int longest_line = 300;
  static constexpr int lines_recalled = 200;

  Chat(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {}

  void say(const Asker& asker, std::string_view text);
  // Of the match that the request is about, unless one is named. Exactly up to the lines that are told before
  // the reply.
  std::vector<store::ChatLine> recall(const Asker& asker, std::optional<MatchId> match,
                                      std::string_view code);

 private:
  // Held from storing a line to telling it, so that a reader finds exactly those that have been told.
  Mutex& order_of(MatchId match) { return order_[static_cast<std::size_t>(match) % order_.size()]; }

  Services& services_;
  Rooms& rooms_;
  // A new guest has a new limit on messages, so the address has one too.
  Allowance lines_{services_.settings, services_.clock, {.what = "chat", .at_once = 1000, .per_second = 20}};
  std::array<Mutex, 256> order_;
};

}  // namespace naval::hall
