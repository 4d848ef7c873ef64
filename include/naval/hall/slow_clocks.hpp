#pragma once

#include "naval/hall/matches.hpp"

namespace naval::hall {

// The one timer of all slow matches. It finds in the store whose time has run out, and whom to warn.
class SlowClocks {
 public:
  SlowClocks(Services& services, Matches& matches) : services_(services), matches_(matches) {}

  void start() { look_at(services_.clock.now()); }

 private:
  void look_at(Instant when, store::Overdue after = {});
  void look(store::Overdue after);
  bool warn_some();
  void time_out(const std::vector<store::Overdue>& overdue);

  Services& services_;
  Matches& matches_;
};

}  // namespace naval::hall
