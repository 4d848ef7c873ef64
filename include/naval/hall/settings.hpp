#pragma once

#include <functional>

#include "naval/base/clock.hpp"
#include "naval/game/rules.hpp"
#include "naval/hall/nudge.hpp"

namespace naval::hall {

struct Settings {
  Millis bot_pause{600};
  Seconds public_melee_clock = game::melee.public_clock;
  bool classic_single = false;
  bool classic_practice = false;
  int sign_ups_a_minute = 600;  // from one address; 0 lifts it
  int most_rated_repeats = 5;   // a day among the same players; 0 lifts it
  bool limit_messages = true;   // chat, invitations and friend requests
  bool abort_abandoned_solos = true;
  bool offline = false;  // it serves one computer, so a match may have no clock
  std::chrono::days chat_kept{30};
  // Called from any thread, often under a match's lock: it must not wait, or call the hall.
  std::function<void(Nudge)> nudge;

  Seconds public_clock(const game::Rules& rules) const {
    return rules.name == game::melee.name ? public_melee_clock : rules.public_clock;
  }
};

inline constexpr Seconds longest_clock = std::chrono::days(14);
inline constexpr Seconds public_slow_clock = std::chrono::days(1);
inline constexpr Millis longest_bot_pause{5000};

}  // namespace naval::hall
