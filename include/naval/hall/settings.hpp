#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <string>
#include <vector>

#include "naval/base/adjustable.hpp"
#include "naval/base/clock.hpp"
#include "naval/game/rules.hpp"
#include "naval/hall/nudge.hpp"

namespace naval::hall {

inline constexpr int usual_per_address = 256;

enum class SignUp { open, code, closed };
inline constexpr std::array<std::string_view, 3> sign_up_names{"open", "code", "closed"};
inline std::string_view to_text(SignUp policy) {
  return sign_up_names.at(static_cast<std::size_t>(policy));
}

struct Settings {
  Adjustable<Millis> bot_pause = Millis(600);
  Adjustable<Seconds> public_melee_clock = game::melee.public_clock;
  Adjustable<bool> classic_single = false;
  Adjustable<bool> classic_practice = false;
  Adjustable<int> sign_ups_a_minute = 600;       // from one address; 0 lifts it
  Adjustable<int> most_rated_repeats = 5;        // a day among the same players; 0 lifts it
  Adjustable<bool> limit_messages = true;        // chat, invitations and friend requests
  Adjustable<int> ladder_matches_an_hour = 60;   // 0 lifts it
  Adjustable<int> ladder_matches_kept = 10'000;  // 0 keeps all
  // The gate's limits on connections. Most of the hall's own follow from them.
  Adjustable<int> max_connections = 0;
  Adjustable<int> max_per_address = 0;
  bool abort_abandoned_solos = true;
  bool offline = false;  // it serves one computer, so a match may have no clock
  Adjustable<std::chrono::days> chat_kept = std::chrono::days(30);
  Adjustable<bool> guests = true;  // may take seats and chat
  Adjustable<SignUp> sign_up = SignUp::open;
  Adjustable<std::string> sign_up_code;
  Adjustable<std::vector<std::string>> reserved_names = std::vector<std::string>{
      "admin", "administrator", "administrador", "moderator", "moderador", "operator", "operador"};
  Adjustable<std::string> site_name;
  Adjustable<std::string> contact;
  // Called from any thread, often under a match's lock: it must not wait, or call the hall.
  std::function<void(Nudge)> nudge;

  // What one address may have of something. A school that is allowed more connections gets more of it too.
  // 0 stands for no limit.
  int address_share(int usual) const {
    const std::int64_t connections = max_per_address;
    if (connections == 0) return 0;
    return static_cast<int>(usual * std::clamp<std::int64_t>(connections, usual_per_address, 1'000'000) /
                            usual_per_address);
  }
  int live_matches_of_the_server() const {
    const int connections = max_connections;
    return connections == 0 ? 0 : std::max(2 * connections, 100);
  }

  Seconds public_clock(const game::Rules& rules) const {
    return rules.name == game::melee.name ? public_melee_clock.get() : rules.public_clock;
  }
};

inline constexpr Seconds longest_clock = std::chrono::days(14);
inline constexpr Seconds public_slow_clock = std::chrono::days(1);
inline constexpr Millis longest_bot_pause{5000};

}  // namespace naval::hall
