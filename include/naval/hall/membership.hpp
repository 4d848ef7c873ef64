#pragma once

#include "naval/hall/services.hpp"
#include "naval/hall/session.hpp"
#include "naval/store/acts.hpp"
#include "naval/store/players.hpp"

namespace naval::hall {

// Who may play, speak and sign up, and under which names. Each of these throws Refusal.

// For a seat.
void require_welcome(const Settings& settings, const Player& player);
// For any words that others will read.
void require_voice(const Services& services, store::Database& database, const Player& player);
void require_not_banned(store::Database& database, const store::PlayerRecord& player, Timestamp now);
// A name, a nickname or a signature. Each of its words counts too.
void require_unreserved(const Settings& settings, const std::string& name);

class SignUpPolicy {
 public:
  explicit SignUpPolicy(Services& services) : services_(services) {}

  void admit(const Session& session);
  void forget_old_attempts() { wrong_codes_.forget_old(); }

 private:
  static constexpr int wrong_codes_a_minute = 10;

  Services& services_;
  Mutex one_guess_at_a_time_;
  RateLimit wrong_codes_{services_.clock, wrong_codes_a_minute, std::chrono::minutes(1)};
};

}  // namespace naval::hall
